//! What a dialog can reach while it handles a press or some news.

use std::rc::Rc;

use super::Dialog;
use crate::app::backup::BackupError;
use crate::app::contract::{Facts, Refusal, Reply, Request};
use crate::app::library::Library;
use crate::app::storage::{Change, Draft, Entry, Items, Store};
use crate::app::{Animation, CoachFailure};
use crate::coach::exchange::{Answer, Question};
use crate::engine::Game;
use crate::input::Command;

/// The game, as the dialogs reach it.
pub trait Port: Items {
    fn facts(&self) -> Facts;
    /// The record of the game on screen. It may be long, so it is no part of the facts.
    fn record(&self) -> String;
    fn request(&self, request: Request) -> Reply;
    /// Random bits, for tiles that the player can't have seen before.
    fn entropy(&self) -> u64;
}

/// What the dialogs need the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Replaces any earlier question, whose answer is then dropped.
    Ask(Question),
    Wake {
        after_ms: u32,
    },
    /// Shares or copies the value of the field with this id.
    Send {
        field: &'static str,
    },
    Download {
        name: String,
        text: String,
    },
    /// Lets the player pick a text file with the input that has this id.
    ChooseFile {
        field: &'static str,
    },
    ReadFile {
        field: &'static str,
    },
    /// After the next render, moves the focus to the element with this id.
    Focus(String),
    ScrollToTop,
}

/// What came of a [`Task`], or of a key or swipe on the stage. Only the dialog in front hears any.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Answer(Result<Answer, CoachFailure>),
    Woke,
    /// Whether the clipboard took the text.
    Copied(bool),
    File(Result<String, BackupError>),
    Command(Command),
}

/// The event that a handler is called for.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// The value of the control, or of the field that its `data-field` names.
    pub value: String,
    /// For [`Trigger::Keys`](super::Trigger::Keys).
    pub key: String,
    /// For a click: how far across the control it was, from 0 to 1.
    pub across: f64,
}

pub(super) enum Step {
    Open(Box<dyn Dialog>),
    Back,
    Close,
}

pub struct Context {
    pub input: Input,
    pub(super) port: Rc<dyn Port>,
    pub(super) steps: Vec<Step>,
    pub(super) tasks: Vec<Task>,
    pub(super) animation: Option<Animation>,
    pub(super) refusal: Option<Refusal>,
}

impl Context {
    pub(super) fn new(port: Rc<dyn Port>, input: Input) -> Self {
        Self { input, port, steps: Vec::new(), tasks: Vec::new(), animation: None, refusal: None }
    }

    pub fn facts(&self) -> Facts {
        self.port.facts()
    }

    pub fn entropy(&self) -> u64 {
        self.port.entropy()
    }

    /// The game on screen, at its last played move.
    pub fn game_on_screen(&self) -> Game {
        Game::from_record(&self.port.record()).expect("the game writes whole records")
    }

    /// The stored items, to read. What is written here goes nowhere.
    pub fn store(&self) -> Store {
        Store::new(Rc::new(Draft::new(self.port.clone())))
    }

    /// One game of the library, with all its moves.
    pub fn entry(&self, id: u64) -> Option<Entry> {
        let store = self.store();
        Library(&store).find(&self.facts().slot, id)?.made_whole(&store)
    }

    /// What `edit` would change in storage, and what it gives.
    pub fn draft<T>(&self, edit: impl FnOnce(&Store) -> T) -> (Vec<Change>, T) {
        let draft = Rc::new(Draft::new(self.port.clone()));
        let result = edit(&Store::new(draft.clone()));
        (draft.changes(), result)
    }

    /// Has the game store all that `edit` writes.
    pub fn write(&mut self, edit: impl FnOnce(&Store)) -> bool {
        self.request(Request::Store(self.draft(edit).0))
    }

    /// The same for what the player didn't ask to keep, and needn't hear has found no room.
    pub fn write_quietly(&self, edit: impl FnOnce(&Store)) {
        let _ = self.port.request(Request::Store(self.draft(edit).0));
    }

    /// True if the game did it. If not, the dialog says why.
    pub fn request(&mut self, request: Request) -> bool {
        self.refusal = self.port.request(request).err();
        self.refusal.is_none()
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
    }

    /// Closes the dialogs and leads into the game, unless that refuses.
    pub fn leave(&mut self, request: Request) {
        if self.request(Request::EndStage) && self.request(request) {
            self.return_to_board();
        }
    }

    pub fn return_to_board(&mut self) {
        self.close();
        // Left on the menu's button, a stray Space would open it again.
        self.start(Task::Focus("board".into()));
    }

    /// Opens a dialog in front of this one.
    pub fn open(&mut self, dialog: impl Dialog) {
        self.steps.push(Step::Open(Box::new(dialog)));
    }

    /// Opens a dialog in place of this one.
    pub fn replace(&mut self, dialog: impl Dialog) {
        self.back();
        self.open(dialog);
    }

    pub fn back(&mut self) {
        self.steps.push(Step::Back);
    }

    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    pub fn start(&mut self, task: Task) {
        self.tasks.push(task);
    }

    /// How the board gets to the dialog's next [`stage`](Dialog::stage). By default, at once.
    pub fn animate(&mut self, animation: Animation) {
        self.animation = Some(animation);
    }
}
