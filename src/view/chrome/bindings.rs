use std::borrow::Cow;

/// One attribute of one element, or its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub id: &'static str,
    /// `None` for the text.
    pub attribute: Option<&'static str>,
    /// `None` removes the attribute.
    pub value: Option<Cow<'static, str>>,
}

#[derive(Default)]
pub(super) struct Bindings(pub Vec<Binding>);

impl Bindings {
    pub fn text(&mut self, id: &'static str, text: impl Into<Cow<'static, str>>) {
        self.0.push(Binding { id, attribute: None, value: Some(text.into()) });
    }

    pub fn set(
        &mut self,
        id: &'static str,
        name: &'static str,
        value: impl Into<Cow<'static, str>>,
    ) {
        self.0.push(Binding { id, attribute: Some(name), value: Some(value.into()) });
    }

    pub fn set_or_remove(
        &mut self,
        id: &'static str,
        name: &'static str,
        value: Option<&'static str>,
    ) {
        self.0.push(Binding { id, attribute: Some(name), value: value.map(Cow::from) });
    }

    pub fn flag(&mut self, id: &'static str, name: &'static str, is_on: bool) {
        self.set_or_remove(id, name, is_on.then_some("true"));
    }

    pub fn show(&mut self, id: &'static str, is_shown: bool) {
        self.flag(id, "hidden", !is_shown);
    }

    /// Unlike `disabled`, this leaves the focus on a button that has just done its last job.
    pub fn enable(&mut self, id: &'static str, is_enabled: bool) {
        self.flag(id, "aria-disabled", !is_enabled);
    }
}
