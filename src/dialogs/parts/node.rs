use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::dialogs::{Context, Dialog};

/// An element to be, with either text or children. Text never passes through an HTML parser.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Node>,
    pub handlers: Vec<(Trigger, Handler)>,
}

/// The kind of DOM event that calls a handler. It may come from a descendant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Click,
    Change,
    Input,
    /// One of these keys, which then does nothing else.
    Keys(&'static [&'static str]),
}

type Callback = dyn Fn(&mut dyn Dialog, &mut Context);

/// What a control does.
#[derive(Clone)]
pub struct Handler(Rc<Callback>);

impl Handler {
    pub(in crate::dialogs) fn call(&self, dialog: &mut dyn Dialog, cx: &mut Context) {
        self.0(dialog, cx);
    }
}

/// Handlers are no part of the DOM, so they never make two nodes differ.
impl PartialEq for Handler {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Handler {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Handler")
    }
}

/// An element from its tag and classes, such as `p.note.small`.
pub fn node(selector: &'static str) -> Node {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    Node { tag, ..Node::default() }.set_if(!classes.is_empty(), "class", classes.replace('.', " "))
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn set_if(self, applies: bool, name: &'static str, value: impl ToString) -> Self {
        if applies { self.set(name, value) } else { self }
    }

    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.set_if(on, name, "")
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Makes it a control that needs nothing of its dialog. A button answers a click, all else a change.
    pub fn does(mut self, action: impl Fn(&mut Context) + 'static) -> Self {
        self.handlers.push((self.usual_trigger(), Handler(Rc::new(move |_, cx| action(cx)))));
        self
    }

    /// The same for a control that changes its dialog.
    pub fn changes<D: Dialog>(self, action: impl Fn(&mut D, &mut Context) + 'static) -> Self {
        let trigger = self.usual_trigger();
        self.on(trigger, action)
    }

    pub fn on<D: Dialog>(
        mut self,
        trigger: Trigger,
        action: impl Fn(&mut D, &mut Context) + 'static,
    ) -> Self {
        let handler = move |dialog: &mut dyn Dialog, cx: &mut Context| {
            let dialog = (dialog as &mut dyn Any).downcast_mut();
            action(dialog.expect("a control belongs to the dialog that rendered it"), cx);
        };
        self.handlers.push((trigger, Handler(Rc::new(handler))));
        self
    }

    fn usual_trigger(&self) -> Trigger {
        if self.tag == "button" { Trigger::Click } else { Trigger::Change }
    }

    /// The innermost handler for an event at the descendant that these child indexes lead to, and
    /// how many of them lead to its node.
    pub fn handler_at(
        &self,
        path: &[usize],
        is_for: &dyn Fn(Trigger) -> bool,
    ) -> Option<(&Handler, usize)> {
        let inner = path
            .split_first()
            .and_then(|(&index, rest)| self.children.get(index)?.handler_at(rest, is_for));
        let own = || {
            self.handlers
                .iter()
                .find(|(trigger, _)| is_for(*trigger))
                .map(|(_, handler)| (handler, 0))
        };
        inner.map(|(handler, depth)| (handler, depth + 1)).or_else(own)
    }
}
