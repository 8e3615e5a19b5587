//! Live warnings and the overlays, both worked out in the background after each change.

use super::state::{Editor, Selection};
use crate::analysis::review::{self, Warning};
use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::content::Size;
use crate::grid::{Map, Zone};

/// More warnings than this are only counted.
const LISTED: usize = 40;
/// Past this many, the squares that a fall starts from are shaded without their arrows.
const ARROWS: usize = 1500;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    Off,
    Room,
    Sight,
    Falls,
}

#[derive(Resource)]
pub struct Advice {
    overlay: Overlay,
    /// For room, and for falls.
    sizes: [Size; 2],
    /// The last square pointed at, which sight is measured from.
    eye: Square,
    /// With what it takes from the user's folder.
    warnings: Background<u64, (Vec<Warning>, Option<String>)>,
    marks: Background<(u64, Overlay, Size, Square), Vec<Mark>>,
}

impl Default for Advice {
    fn default() -> Self {
        let (overlay, eye, warnings, marks) = default();
        Advice { overlay, sizes: [Size::Large, Size::Medium], eye, warnings, marks }
    }
}

impl Advice {
    fn size(&mut self) -> &mut Size {
        &mut self.sizes[usize::from(self.overlay == Overlay::Falls)]
    }

    pub fn warnings(&self) -> &[Warning] {
        self.warnings.latest().map_or(&[], |(warnings, _)| warnings)
    }

    pub fn own_kinds(&self) -> Option<&str> {
        self.warnings.latest()?.1.as_deref()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let spots = self.warnings().iter().filter(|warning| warning.is_fatal).filter_map(|warning| warning.at);
        let rings = spots.map(|at| Mark::Ring { footprint: Footprint::single(at), colour: palette::DANGER });
        self.marks.latest().into_iter().flatten().cloned().chain(rings)
    }
}

pub fn refresh(editor: Res<Editor>, mut advice: ResMut<Advice>, pointer: Res<Pointer>, mut wake: ResMut<Wake>) {
    let Editor { history, library, gesture, .. } = &*editor;
    // A review cannot be cancelled, so one for each step of a drag would only queue up.
    if gesture.is_some() {
        return;
    }
    advice.warnings.ask(history.revision(), &mut wake, || {
        let (draft, library) = (history.now().clone(), library.clone());
        move |_| (review::draft(&draft, &library), draft.sound_part(&library).0.own_kinds.sentence())
    });
    if advice.overlay == Overlay::Sight && advice.marks.answer().is_some() {
        advice.eye = pointer.square().unwrap_or(advice.eye);
    }
    let (overlay, size, eye) = (advice.overlay, *advice.size(), advice.eye);
    advice.marks.ask((history.revision(), overlay, size, eye), &mut wake, || {
        let map = history.now().map().clone();
        move |_| marks(&map, overlay, size, eye)
    });
}

fn marks(map: &Map, overlay: Overlay, size: Size, eye: Square) -> Vec<Mark> {
    match overlay {
        Overlay::Off => Vec::new(),
        Overlay::Room => vec![outlined(review::room_for(map, size), palette::MOVEMENT)],
        Overlay::Sight => {
            let from = Mark::Badge { at: middle(eye), glyph: "guard".into(), colour: palette::GOLD };
            vec![outlined(review::seen_from(map, eye), palette::REACH), from]
        }
        Overlay::Falls => {
            let falls = review::falls(map, size);
            let body = |at| Footprint::new(at, size.side());
            let brink: std::collections::BTreeSet<_> =
                falls.iter().flat_map(|fall| body(fall.from).squares()).collect();
            let straight = falls.iter().filter(|fall| falls.len() <= ARROWS && !fall.direction.is_diagonal());
            let arrows = straight.map(|fall| {
                let points = [body(fall.from), body(fall.from).toward(fall.direction)].map(Point::centre).into();
                Mark::Arrow { points, colour: if fall.chasm { palette::DANGER } else { palette::GOLD }, dashed: false }
            });
            std::iter::once(hatched(brink, palette::GUARDED)).chain(arrows).collect()
        }
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor, advice: &mut Advice, view: &mut View) {
    widgets::caption(ui, "Show");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (overlay, label, help) in [
            (Overlay::Off, "Off", "No overlay."),
            (Overlay::Room, "Fit", "Where a creature of the size below fits."),
            (Overlay::Sight, "Sight", "What can be seen from the square that you point at."),
            (Overlay::Falls, "Falls", "Where a push of one square would make a creature of the size below fall."),
        ] {
            widgets::choice(ui, "Overlay", label, &mut advice.overlay, overlay).on_hover_text(help);
        }
    });
    if matches!(advice.overlay, Overlay::Room | Overlay::Falls) {
        let sizes = Size::ALL.into_iter().map(|size| (size.name().to_owned(), size));
        let size = advice.size();
        *size = widgets::pick(ui, "Overlay size", size.name(), 150.0, sizes).unwrap_or(*size);
    }

    let warnings = advice.warnings();
    widgets::caption(ui, &format!("Warnings: {}", warnings.len()));
    let mut led_to = None;
    ScrollArea::vertical().id_salt("warnings").auto_shrink(false).show(ui, |ui| {
        if let Some(sentence) = advice.own_kinds() {
            ui.label(theme::dim(sentence).color(theme::TEXT));
        }
        for (number, warning) in warnings.iter().take(LISTED).enumerate() {
            let text = theme::dim(capitalised(&warning.text) + ".");
            let text = text.color(if warning.is_fatal { theme::DANGER } else { theme::GOLD });
            let line = if warning.at.is_some() { ui.link(text) } else { ui.label(text) };
            if probe::note(ui, &format!("Warning {}", number + 1), line).clicked() {
                led_to = warning.at;
            }
        }
    });
    if let Some(at) = led_to.filter(|&at| editor.draft().map().contains(at)) {
        editor.selection = editor.placements.at(at).map_or(Selection::Area(Zone::new(at, at)), Selection::Creature);
        view.reveal(middle(at));
    }
}
