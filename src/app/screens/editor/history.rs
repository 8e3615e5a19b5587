//! The draft, with every earlier state of it to go back to.

use crate::content::Draft;

pub struct History {
    now: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The field that the last edit was made in, if it was.
    field: String,
    /// Goes up with every change, so that work done on a draft can tell when it is out of date.
    revision: u64,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        History { now: draft, undo: Vec::new(), redo: Vec::new(), field: String::new(), revision: 0 }
    }

    pub fn now(&self) -> &Draft {
        &self.now
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// For when the draft is the same, but its kinds may mean something else.
    pub fn outdate(&mut self) {
        self.revision += 1;
    }

    pub fn replace(&mut self, draft: Draft) {
        *self = History { revision: self.revision + 1, ..History::new(draft) };
    }

    /// An edit in the same named field as the last one joins its step.
    pub fn edit<T>(&mut self, field: &str, change: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.now.clone();
        let result = change(&mut self.now);
        if self.now != before {
            if field.is_empty() || field != self.field {
                self.undo.push(before);
            }
            field.clone_into(&mut self.field);
            self.redo.clear();
            self.revision += 1;
        }
        result
    }

    /// Ends the step under way, as letting go of the mouse does. One that came to nothing is dropped.
    pub fn close_step(&mut self) {
        if !std::mem::take(&mut self.field).is_empty() {
            self.undo.pop_if(|before| *before == self.now);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.close_step();
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.now, earlier));
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.now, later));
            self.revision += 1;
        }
    }
}
