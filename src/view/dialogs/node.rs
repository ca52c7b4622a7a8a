use crate::app::dialogs::Action;

/// An element to be, with either text or children. Text never passes through an HTML parser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Node>,
}

/// An element from its tag and classes, such as `p.note.small`.
pub(super) fn node(selector: &'static str) -> Node {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    Node { tag, ..Node::default() }.set_if(!classes.is_empty(), "class", classes.replace('.', " "))
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn set(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub(super) fn set_if(self, applies: bool, name: &'static str, value: impl ToString) -> Self {
        if applies { self.set(name, value) } else { self }
    }

    pub(super) fn flag(self, name: &'static str, on: bool) -> Self {
        self.set_if(on, name, "")
    }

    /// Makes it a control: a click on it, or its change, asks for `action`.
    pub(super) fn does(self, action: Action, argument: impl ToString) -> Self {
        self.set("data-action", action.name()).set("value", argument)
    }

    pub(super) fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub(super) fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }
}
