//! Looks through the player's recent games until it has a round of exercises.

use super::{Puzzle, ROUND_LENGTH, Round};
use crate::app::contract::Stage;
use crate::app::library::Library;
use crate::app::storage::{Detail, Progress};
use crate::dialogs::learn::judging::Judging;
use crate::dialogs::parts::node;
use crate::dialogs::{Context, Dialog, Look, News, Node};
use crate::view::PanelText;

const RECENT_GAMES: usize = 10;
/// Only a long game's last moves are looked at, to keep the wait short.
const MOST_MOVES: u64 = 1000;
/// Of one game's puzzles, and of those missed before, so many come ahead of all others.
const SHARE: usize = 3;

pub fn open(cx: &mut Context) {
    let store = cx.store();
    let mut games = Library(&store).entries();
    games.retain(|game| game.own_moves() > 0 && !game.details.has(Detail::Autoplay));
    games.sort_by_key(|game| game.notes().played_at);
    if games.is_empty() && Puzzle::missed(&Progress::read(&store)).is_empty() {
        return cx.open(NoMistakes(PanelText::NoMistakesYet));
    }
    let recent = games[games.len().saturating_sub(RECENT_GAMES)..].iter().map(|game| game.id);
    let mut finds = Finds { unseen: recent.collect(), ..Finds::default() };
    finds.add(Puzzle::missed(&Progress::read(&store)));
    finds.go_on(cx);
}

/// What is left over from a round leads to the next.
pub fn resume(spare: Vec<Puzzle>, unseen: Vec<u64>, cx: &mut Context) {
    let mut finds = Finds { unseen, ..Finds::default() };
    finds.add(spare);
    finds.go_on(cx);
}

#[derive(Default)]
struct Finds {
    chosen: Vec<Puzzle>,
    spare: Vec<Puzzle>,
    /// The ids of the games still to look through, the newest last.
    unseen: Vec<u64>,
}

impl Finds {
    fn add(&mut self, mut puzzles: Vec<Puzzle>) {
        // Two attempts at a daily game may share a mistake.
        let known = || self.chosen.iter().chain(&self.spare);
        puzzles.retain(|puzzle| known().all(|other| other.grid != puzzle.grid));
        self.spare.extend(puzzles.split_off(puzzles.len().min(SHARE)));
        self.chosen.extend(puzzles);
    }

    /// Opens whichever dialog comes next.
    fn go_on(mut self, cx: &mut Context) {
        while self.chosen.len() < ROUND_LENGTH
            && let Some(id) = self.unseen.pop()
        {
            if let Some(judging) = judging_of(id, cx) {
                return cx.open(Search { judging, finds: self });
            }
        }
        let puzzles = [self.chosen, self.spare].concat();
        if puzzles.is_empty() {
            return cx.open(NoMistakes(PanelText::NoMistakesLeft));
        }
        let round = Round::new(puzzles, self.unseen, cx);
        cx.open(round);
    }
}

/// Of the moves that the player made in a game, if there are any.
fn judging_of(id: u64, cx: &Context) -> Option<Judging> {
    let entry = cx.entry(id)?;
    let game = entry.replay().filter(|game| game.cursor() > 0)?;
    let inherited = entry.details.get(Detail::Inherited).unwrap_or(0);
    let own = game.move_count().saturating_sub(inherited).min(MOST_MOVES);
    (own > 0).then(|| Judging::new(game, own as usize))
}

struct Search {
    judging: Judging,
    finds: Finds,
}

impl Dialog for Search {
    fn name(&self) -> &'static str {
        "searching"
    }

    fn title(&self, look: Look) -> String {
        look.say(PanelText::MenuMistakes).into()
    }

    fn render(&self, look: Look) -> Vec<Node> {
        self.judging.render::<Self>(look.say(PanelText::SearchingGames), look)
    }

    fn shown(&mut self, cx: &mut Context) {
        self.judging.ask(cx);
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        let Some(reviewed) = self.judging.hear(news, cx) else { return };
        let (mut finds, progress) = (std::mem::take(&mut self.finds), Progress::read(&cx.store()));
        let mut puzzles = Puzzle::all_in(&reviewed);
        puzzles.retain(|puzzle| puzzle.is_new(&progress));
        finds.add(puzzles);
        cx.back();
        finds.go_on(cx);
    }

    fn stage(&self) -> Option<Stage> {
        Some(self.judging.stage())
    }
}

/// Says why there is nothing to practise.
struct NoMistakes(PanelText);

impl Dialog for NoMistakes {
    fn name(&self) -> &'static str {
        "no-mistakes"
    }

    fn title(&self, look: Look) -> String {
        look.say(PanelText::MenuMistakes).into()
    }

    fn render(&self, look: Look) -> Vec<Node> {
        vec![node("p.empty").text(look.say(self.0))]
    }
}
