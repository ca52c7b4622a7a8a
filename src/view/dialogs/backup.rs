use super::widgets::{button, note, section, status};
use super::{Look, Node, node};
use crate::app::backup::{BackupError, MAX_BACKUP_BYTES};
use crate::app::dialogs::{Action, Transfer};
use crate::view::PanelText;

pub fn backup(transfer: Option<Transfer>, look: Look) -> Vec<Node> {
    let export = button("button.primary", Action::Export, "").text(look.say(PanelText::SaveFile));
    let choose = node("button").set("type", "button").set("data-field", "backup-file");
    let file = node("input").set("id", "backup-file").set("type", "file").flag("hidden", true);
    vec![
        section(look.say(PanelText::Export))
            .with([note(look.say(PanelText::ExportNote)), node("div.actions").with([export])]),
        section(look.say(PanelText::Import)).with([
            note(look.say(PanelText::ImportNote)),
            node("div.actions").with([choose.text(look.say(PanelText::ChooseFile)), file]),
        ]),
        transfer.map_or(status("", false), |transfer| outcome(transfer, look)),
    ]
}

fn outcome(transfer: Transfer, look: Look) -> Node {
    let (summary, problem) = match transfer {
        Transfer::Exported { games, is_whole } => (
            look.count(PanelText::Exported, games),
            (!is_whole).then_some(PanelText::NotAllExported),
        ),
        Transfer::Imported { games, is_kept } => {
            let phrase = if games == 0 { PanelText::ImportedNoGame } else { PanelText::Imported };
            (look.count(phrase, games), (!is_kept).then_some(PanelText::ImportNotKept))
        }
        Transfer::Refused(error) => (cause(error, look), Some(PanelText::NothingChanged)),
        Transfer::Unreadable => {
            (look.say(PanelText::BackupUnreadable).into(), Some(PanelText::NothingChanged))
        }
    };
    match problem {
        Some(problem) => {
            status(look.fill(PanelText::Sentences, &[&summary, look.say(problem)]), true)
        }
        None => status(summary, false),
    }
}

fn cause(error: BackupError, look: Look) -> String {
    let phrase = match error {
        BackupError::NotABackup => PanelText::NotABackup,
        BackupError::NewerVersion => PanelText::BackupNewer,
        BackupError::CutShort => PanelText::BackupCutShort,
        BackupError::Altered => PanelText::BackupAltered,
        BackupError::TooLarge => PanelText::BackupTooLarge,
        BackupError::NoRoom => PanelText::BackupNoRoom,
    };
    look.fill(phrase, &[&(MAX_BACKUP_BYTES / 1_000_000).to_string()])
}
