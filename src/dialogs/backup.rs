use super::parts::{button, node, note, section, status};
use super::{Context, Dialog, Look, News, Node, Task, housekeeping};
use crate::app::backup::{Backup, BackupError, MAX_BACKUP_BYTES, Merged, Reading};
use crate::app::contract::Request;
use crate::app::library::{BUDGET, stored_size};
use crate::app::storage::{Slot, Store};
use crate::view::PanelText;

const FILE_INPUT: &str = "backup-file";

struct BackupDialog {
    transfer: Transfer,
    stored_size: usize,
}

/// How the last export or import went.
enum Transfer {
    None,
    /// Not whole if some stored item was damaged, or written by a later release.
    Exported {
        games: u64,
        is_whole: bool,
    },
    Reading(Box<Reading>),
    Imported {
        merged: Merged,
        is_kept: bool,
    },
    Refused(BackupError),
}

pub fn open(cx: &mut Context) {
    cx.open(BackupDialog { transfer: Transfer::None, stored_size: stored_size(&cx.store()) });
}

impl Dialog for BackupDialog {
    fn name(&self) -> &'static str {
        "backup"
    }

    fn title(&self, look: Look) -> String {
        look.say(PanelText::Backup).into()
    }

    fn render(&self, look: Look) -> Vec<Node> {
        let export = button("button.primary", "export")
            .text(look.say(PanelText::SaveFile))
            .flag("disabled", matches!(self.transfer, Transfer::Reading(_)))
            .changes(Self::export);
        let choose = button("button", "import")
            .text(look.say(PanelText::ChooseFile))
            .does(|cx| cx.start(Task::ChooseFile { field: FILE_INPUT }));
        let file = node("input").set("id", FILE_INPUT).set("type", "file").flag("hidden", true);
        let file = file.does(|cx| cx.start(Task::ReadFile { field: FILE_INPUT }));
        let percent = (self.stored_size * 100 / BUDGET).min(100) as u64;
        let mut content = vec![
            section(look.say(PanelText::Export))
                .with([note(look.say(PanelText::ExportNote)), node("div.actions").with([export])]),
            section(look.say(PanelText::Import)).with([
                note(look.say(PanelText::ImportAdds)),
                node("div.actions").with([choose, file]),
            ]),
            note(look.fill(PanelText::RoomUsed, &[&look.percent(percent)]))
                .flag("hidden", percent == 0),
            self.outcome(look),
        ];
        if let Transfer::Reading(reading) = &self.transfer {
            let (done, total) = reading.progress();
            let bar = node("progress").set("max", total).set("value", done);
            content.push(bar.set("aria-label", look.say(PanelText::Importing)));
        }
        content
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        match news {
            News::File(file) => {
                self.transfer = match file.and_then(|text| Reading::new(&text)) {
                    Ok(reading) => Transfer::Reading(reading.into()),
                    Err(error) => Transfer::Refused(error),
                };
            }
            News::Woke => self.read_on(cx),
            _ => return,
        }
        if let Transfer::Reading(_) = self.transfer {
            cx.start(Task::Wake { after_ms: 0 });
        }
    }
}

impl BackupDialog {
    fn export(&mut self, cx: &mut Context) {
        let store = cx.store();
        let (backup, troubles) = (Backup::collect(&store), store.take_troubles());
        let is_whole = !troubles.damaged && !troubles.newer;
        self.transfer = Transfer::Exported { games: backup.game_count() as u64, is_whole };
        let name = format!("2048-backup-{}.txt", cx.facts().clock.today());
        cx.start(Task::Download { name, text: backup.encode() });
    }

    /// Nothing is stored until all of the file has proved valid.
    fn read_on(&mut self, cx: &mut Context) {
        let Transfer::Reading(reading) = &mut self.transfer else { return };
        match reading.step() {
            Ok(None) => {}
            Ok(Some(backup)) => self.import(backup, cx),
            Err(error) => self.transfer = Transfer::Refused(error),
        }
    }

    fn import(&mut self, backup: Backup, cx: &mut Context) {
        let slot = cx.facts().slot;
        let merge =
            |store: &Store| (backup.merge_into(Slot { store, name: &slot }), store.take_troubles());
        self.transfer = match housekeeping::add_games(cx, merge) {
            Some((merged, troubles)) => {
                if merged.shows_choice {
                    cx.request(Request::ShowChoice);
                }
                Transfer::Imported { merged, is_kept: cx.facts().is_saving && !troubles.newer }
            }
            None => Transfer::None,
        };
        self.stored_size = stored_size(&cx.store());
    }

    fn outcome(&self, look: Look) -> Node {
        let say = |phrase: PanelText| look.say(phrase).to_owned();
        let (summary, problem) = match self.transfer {
            Transfer::None => (String::new(), None),
            Transfer::Reading(_) => (say(PanelText::Importing), None),
            Transfer::Exported { games, is_whole } => (
                look.count(PanelText::Exported, games),
                (!is_whole).then(|| say(PanelText::NotAllExported)),
            ),
            Transfer::Imported { merged: Merged { games, left_out, .. }, is_kept } => {
                let phrase = if games + left_out == 0 {
                    PanelText::ImportedNoGame
                } else {
                    PanelText::Imported
                };
                let no_room = (left_out > 0).then(|| look.count(PanelText::LeftOut, left_out));
                (
                    look.count(phrase, games),
                    (!is_kept).then(|| say(PanelText::ImportNotKept)).or(no_room),
                )
            }
            Transfer::Refused(error) => (cause(error, look), Some(say(PanelText::NothingChanged))),
        };
        match problem {
            Some(problem) => status(look.fill(PanelText::Sentences, &[&summary, &problem]), true),
            None => status(summary, false),
        }
    }
}

fn cause(error: BackupError, look: Look) -> String {
    let phrase = match error {
        BackupError::NotABackup => PanelText::NotABackup,
        BackupError::NewerVersion => PanelText::BackupNewer,
        BackupError::CutShort => PanelText::BackupCutShort,
        BackupError::Altered => PanelText::BackupAltered,
        BackupError::TooLarge => PanelText::BackupTooLarge,
        BackupError::Unreadable => PanelText::BackupUnreadable,
    };
    look.fill(phrase, &[&(MAX_BACKUP_BYTES / 1_000_000).to_string()])
}
