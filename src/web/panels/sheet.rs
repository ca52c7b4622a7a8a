//! The `<dialog>` and its content: opening, turning pages, and where the focus goes.

use game2048::view::dialogs::Node;
use game2048::web::dom;
use web_sys::{Element, HtmlDialogElement};

use crate::patch;

const TITLE: &str = "#dialog-title";

/// A page that is on screen, or hidden behind the one that it led to.
struct Shown {
    node: Node,
    element: Element,
    /// The control that led on from it, and how far it was scrolled then.
    exit: Option<(Element, f64)>,
}

pub struct Sheet {
    dialog: HtmlDialogElement,
    /// Only the last is in the document.
    pages: Vec<Shown>,
}

impl Sheet {
    pub fn new(dialog: HtmlDialogElement) -> Self {
        Self { dialog, pages: Vec::new() }
    }

    pub fn close(&mut self) {
        self.dialog.close();
        for page in self.pages.drain(..) {
            page.element.remove();
        }
    }

    /// Shows the page at this depth of the trail, counted from 1.
    pub fn show(&mut self, node: Node, depth: usize) {
        let needs_focus = self.focused().is_some() || depth < self.pages.len();
        if depth > self.pages.len() {
            return self.push(node);
        }
        for left in self.pages.drain(depth..) {
            left.element.remove();
        }
        let Some(page) = self.pages.last_mut() else { return };
        patch::update(&page.element, &page.node, &node);
        page.node = node;
        if !page.element.is_connected() {
            let _ = self.dialog.append_child(&page.element);
        }
        if let Some((control, scrolled)) = page.exit.take() {
            page.element.scroll_to_with_x_and_y(0.0, scrolled);
            dom::focus(&control);
        }
        // The focused control has gone, as Cancel does when a review is complete.
        if needs_focus && self.focused().is_none() {
            self.focus_title();
        }
    }

    fn push(&mut self, node: Node) {
        let focused = self.focused();
        if let Some(page) = self.pages.last_mut() {
            page.exit = focused.map(|control| (control, page.element.scroll_top().into()));
            page.element.remove();
        }
        let element = patch::append(&self.dialog, &node);
        self.pages.push(Shown { node, element, exit: None });
        if !self.dialog.open() {
            let _ = self.dialog.show_modal();
        }
        self.focus_title();
    }

    fn focused(&self) -> Option<Element> {
        dom::select(&self.dialog, ":focus")
    }

    fn focus_title(&self) {
        dom::select(&self.dialog, TITLE).iter().for_each(dom::focus);
    }
}
