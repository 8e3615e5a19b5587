//! How a map is shown.

use crate::present::paint::Backdrop;

#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// Takes the place of the floor.
    pub backdrop: Option<&'a Backdrop>,
    /// Whether walls, doors and terrain are drawn over the backdrop.
    pub tracing: bool,
    pub grid: bool,
    /// Whether some walls carry lamps for show. Where light matters they would mislead.
    pub ornaments: bool,
}

impl<'a> Look<'a> {
    /// With the grid, and the tracing.
    pub const fn over(backdrop: Option<&'a Backdrop>) -> Self {
        Look { backdrop, tracing: true, grid: true, ornaments: true }
    }
}
