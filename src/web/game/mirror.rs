//! The board as a grid in the DOM, for assistive technology.

use game2048::engine::{Direction, Grid};
use game2048::view::{Language, cell_text};
use game2048::web::dom;
use web_sys::Element;

pub struct Mirror {
    root: Element,
    /// Each cell's hidden text, row by row.
    labels: Vec<Element>,
    shown: Option<(Grid, Language)>,
}

impl Mirror {
    pub fn new(root: Element) -> Self {
        Self { root, labels: Vec::new(), shown: None }
    }

    /// Changes only the cells that differ, so that a screen reader keeps its place.
    pub fn show(&mut self, grid: &Grid, language: Language) {
        if self.shown == Some((*grid, language)) {
            return;
        }
        if self.labels.len() != grid.exponents().len() {
            self.build(grid.size());
        }
        let earlier = self.shown.replace((*grid, language)).filter(|(_, known)| *known == language);
        for (index, label) in self.labels.iter().enumerate() {
            let cell = grid.cell(index);
            if earlier.is_none_or(|(earlier, _)| earlier.value(cell) != grid.value(cell)) {
                label.set_text_content(Some(&cell_text(grid.value(cell), language)));
            }
        }
    }

    fn build(&mut self, size: usize) {
        self.root.set_text_content(None);
        self.labels.clear();
        self.shown = None;
        for _ in 0..size {
            let row = dom::append(&self.root, "div");
            dom::set_attribute(&row, "role", Some("row"));
            for _ in 0..size {
                let cell = dom::append(&row, "div");
                dom::set_attribute(&cell, "role", Some("gridcell"));
                dom::set_attribute(&cell, "tabindex", Some("-1"));
                self.labels.push(dom::append(&cell, "span"));
            }
        }
    }

    /// The cell next to `cell`, if `cell` is one and has a neighbour that way.
    pub fn neighbour(&self, cell: &Element, direction: Direction) -> Option<Element> {
        let (grid, _) = self.shown.as_ref()?;
        let is_inside = |label: &Element| label.parent_element().as_ref() == Some(cell);
        let from = grid.cell(self.labels.iter().position(is_inside)?);
        let step =
            |place: usize, by| place.checked_add_signed(by).filter(|next| *next < grid.size());
        let (rows, cols) = direction.offset();
        self.labels
            .get(step(from.row, rows)? * grid.size() + step(from.col, cols)?)?
            .parent_element()
    }
}
