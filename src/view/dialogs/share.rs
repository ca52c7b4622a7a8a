use super::widgets::{self, figures, note, section, status};
use super::{Look, Node, node};
use crate::app::Notice;
use crate::app::dialogs::{Action, Facts, Offer, SAFE_LINK_LENGTH, Sharing};
use crate::view::{PanelText, Text, notice_text};

pub fn share(sharing: &Sharing, facts: &Facts, look: Look) -> Vec<Node> {
    let daily = facts.is_daily.then(|| daily_result(sharing, look));
    let texts = [&daily, &sharing.replay, &sharing.challenge];
    let offers = Offer::ALL.into_iter().zip(texts);
    let mut content = vec![summary(sharing, look)];
    content
        .extend(offers.filter_map(|(kind, text)| Some(offer(kind, text.as_ref()?, sharing, look))));
    content.push(paste(sharing, look));
    content
}

fn summary(sharing: &Sharing, look: Look) -> Node {
    let mut counts = vec![
        (look.say(Text::Score), sharing.game.score()),
        (look.say(PanelText::Moves), sharing.game.move_count()),
    ];
    if let Some(notes) = sharing.notes {
        counts.push((look.say(PanelText::Undos), notes.undos));
        counts.push((look.say(PanelText::Hints), notes.hints));
    }
    figures(counts.into_iter().map(|(name, count)| (name, look.number(count))))
}

fn daily_result(sharing: &Sharing, look: Look) -> String {
    let (game, notes) = (&sharing.game, sharing.notes.unwrap_or_default());
    let title = format!("2048 · {}", look.fill(Text::Daily, &[game.seed().as_str()]));
    let tile = look.fill(PanelText::HighestTileIs, &[&game.grid().highest().to_string()]);
    let mut result = vec![look.count(PanelText::Points, game.score()), tile];
    result.extend((!notes.ranked).then(|| look.say(PanelText::Autoplay).into()));
    let mut lines =
        vec![title, result.join(" · "), widgets::effort(game.move_count(), notes, look)];
    lines.extend(sharing.challenge.clone());
    lines.join("\n")
}

/// The text stays in view, for where neither the clipboard nor a share sheet is allowed.
fn offer(offer: Offer, text: &str, sharing: &Sharing, look: Look) -> Node {
    let (title, explanation) = match offer {
        Offer::DailyResult => (look.say(PanelText::DailyResult), None),
        Offer::Replay => (look.say(PanelText::ThisGame), Some(PanelText::ThisGameNote)),
        Offer::Challenge => (look.say(Text::Challenge), Some(PanelText::ChallengeNote)),
    };
    let field = match offer {
        Offer::DailyResult => node("textarea").set("rows", 4).set("wrap", "off").text(text),
        _ => node("input").set("type", "text").set("value", text),
    };
    let field = field.set("id", offer.name()).set("aria-label", title).flag("readonly", true);
    let copied = sharing.copied.filter(|(copied, _)| *copied == offer).map(|(_, went)| went);
    let verb = match copied {
        Some(true) => look.say(PanelText::Copied),
        _ if look.has_share_sheet => look.say(Text::Share),
        _ => look.say(PanelText::Copy),
    };
    let send = node("button.primary").set("type", "button").set("data-send", offer.name());
    let send = send.set("aria-label", look.fill(PanelText::Labelled, &[verb, title])).text(verb);
    let length = look.number(text.len() as u64);
    let warning = node("p.status").flag("data-problem", true);
    let warning = warning.text(look.fill(PanelText::LongLink, &[&length]));
    let outcome = match copied {
        // The button shows it.
        Some(true) => status(verb, false).flag("data-unseen", true),
        Some(false) => status(look.say(PanelText::CopyByHand), true),
        None => status("", false),
    };
    section(title)
        .with(explanation.map(|explanation| note(look.say(explanation))))
        .with([node("div.field").with([field, send])])
        .with((text.len() > SAFE_LINK_LENGTH).then_some(warning))
        .with([outcome])
}

fn paste(sharing: &Sharing, look: Look) -> Node {
    let field = node("input")
        .set("id", "pasted")
        .set("type", "text")
        .set("placeholder", look.say(PanelText::PasteHere))
        .set("aria-label", look.say(PanelText::PasteHere))
        .set("aria-describedby", "paste-problem")
        .set_if(sharing.refusal.is_some(), "aria-invalid", true)
        .set("autocomplete", "off")
        .set("autocapitalize", "off")
        .set("spellcheck", false)
        .set("enterkeyhint", "go");
    let open = widgets::button("button", Action::OpenLink, "").set("data-field", "pasted");
    let cause = sharing.refusal.map_or("", |error| look.say(notice_text(Notice::BadRecord(error))));
    section(look.say(PanelText::OpenGame)).with([
        node("div.field").with([field, open.text(look.say(PanelText::Open))]),
        status(cause, true).set("id", "paste-problem"),
    ])
}
