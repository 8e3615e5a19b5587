//! Lays out the road: the clock and the route on top, the party, the log, and what is to be decided between them.

use super::{party, route};
use crate::app::game::Trip;
use crate::app::screens::prelude::*;
use crate::app::settings;
use crate::battle::Battle;
use crate::campaign::expedition::{End, Journey};

const BUTTON: Vec2 = vec2(220.0, 42.0);

pub fn show(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut trip: ResMut<Trip>,
    mut tabs: Tabs,
    settings: Res<Settings>,
    mut wake: ResMut<Wake>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut root, trip) = (widgets::root(ctx), &mut *trip);
    let (width, before) = (root.available_width(), trip.log.roots().count());
    let top = fixed(Panel::top("road"), 70.0 + route::HEIGHT).show_separator_line(true).frame(theme::panel(18, 6));
    top.show(&mut root, |ui| {
        heading(ui, trip, &mut tabs);
        let journey = trip.journey();
        route::show(ui, journey.expedition(), Some((journey.walked(), journey.stops_reached())));
    });
    fixed(Panel::left("party"), (width * 0.21).clamp(240.0, 320.0)).frame(theme::panel(14, 12)).show(&mut root, |ui| {
        let clicked = ScrollArea::vertical().show(ui, |ui| party::show(ui, trip.journey().party(), true)).inner;
        trip.sheet = clicked.or(trip.sheet);
    });
    fixed(Panel::right("journal"), (width * 0.27).clamp(290.0, 460.0))
        .frame(theme::panel(14, 12))
        .show(&mut root, |ui| trip.view.show(ui, &trip.log, &mut default()));
    egui::CentralPanel::no_frame().frame(theme::panel(22, 14).fill(theme::FRAME)).show(&mut root, |ui| {
        if let Some(end) = trip.journey().end() {
            ending(ui, trip.journey(), end, &mut tabs);
        } else if let Some(fight) = &trip.fight {
            foes(ui, &fight.battle);
            ui.horizontal(|ui| {
                if widgets::primary_button(ui, "Fight", BUTTON).clicked()
                    && let Some(setup) = trip.setup(settings.opponent)
                {
                    commands.insert_resource(setup);
                    tabs.go(Screen::Play);
                }
                let help = "The quick opponent plays both sides, at once. This cannot be undone.";
                if widgets::plain_button(ui, "Leave it to the computer", BUTTON).on_hover_text(help).clicked() {
                    trip.fight_it_out();
                }
            });
        } else {
            place(ui, trip.journey());
            let (journey, form) = trip.journey_and_form();
            form.show(ui, journey).into_iter().for_each(|order| trip.obey(&order));
        }
    });
    sheet(ctx, trip);
    if trip.log.roots().count() != before {
        wake.keep();
    }
}

fn heading(ui: &mut Ui, trip: &Trip, tabs: &mut Tabs) {
    let (journey, expedition) = (trip.journey(), trip.journey().expedition());
    let (now, deadline) = (journey.party().now, expedition.deadline);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 50.0), Layout::right_to_left(Align::Center), |ui| {
        settings::button(ui);
        let menu = widgets::plain_button(ui, "Menu", vec2(76.0, 32.0));
        if menu.on_hover_text("The expedition is saved at every step.").clicked() {
            tabs.go(Screen::Menu);
        }
        let mut figure = |value: String, label: String, ink: Color32| {
            ui.add_space(18.0);
            let width = Font::Sans.width(&label, 13.0).max(Font::Serif.width(&value, 21.0));
            ui.allocate_ui_with_layout(vec2(width + 4.0, 50.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width + 4.0);
                two_lines(ui, theme::title(value, 21.0).color(ink), theme::dim(label));
            });
        };
        let walking =
            journey.hours_to_go().map_or("nobody can walk".into(), |hours| format!("{hours} h at full speed"));
        figure(format!("{} to go", journey.to_go()), walking, theme::TEXT);
        match now <= deadline {
            true => figure(format!("{} h left", now.hours_until(deadline)), format!("until {deadline}"), theme::TEXT),
            false => {
                figure(format!("{} h late", deadline.hours_until(now)), format!("since {deadline}"), theme::DANGER)
            }
        }
        figure(capitalised(&now.to_string()), journey.leg().name.clone(), theme::GOLD);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let below = match &trip.trouble {
                Some(trouble) => theme::dim(format!("Not saved: {trouble}")).color(theme::DANGER),
                None => theme::dim(format!("{} · seed {}", expedition.rules().title(), journey.seed())),
            };
            two_lines(ui, theme::title(&expedition.name, 21.0), below);
        });
    });
}

fn two_lines(ui: &mut Ui, above: egui::RichText, below: egui::RichText) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(Label::new(above).truncate());
    ui.add(Label::new(below).truncate());
}

/// The stop that the party is at, unless its briefing was for a fight that is over.
fn place(ui: &mut Ui, journey: &Journey) {
    let Some(stop) = journey.party().stop().filter(|stop| stop.fight.is_none()) else { return };
    ui.label(theme::title(&stop.name, 19.0));
    let room = ScrollArea::vertical().id_salt("briefing").max_height(60.0);
    room.show(ui, |ui| ui.label(theme::dim(&stop.briefing)));
    ui.add_space(4.0);
}

fn foes(ui: &mut Ui, battle: &Battle) {
    let encounter = battle.encounter();
    ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - 54.0).show(ui, |ui| {
        ui.label(theme::title(&encounter.name, 26.0));
        ui.label(egui::RichText::new(&encounter.briefing).size(15.0));
        widgets::caption(ui, "Against you");
        let foes = battle.fighters().filter(|one| one.side().0 > 0);
        let mut shown = Vec::new();
        for foe in foes.clone() {
            let name = &foe.creature().name;
            if !shown.contains(&name) {
                shown.push(name);
                ui.horizontal(|ui| {
                    widgets::token_in(ui, Vec2::splat(36.0), &Portrait::of(foe).look, 40.0);
                    ui.label(format!("{name} × {}", foes.clone().filter(|one| one.creature().name == *name).count()));
                });
            }
        }
        let party = battle.fighters().filter(|one| one.side().0 == 0);
        let lying: Vec<_> = party.filter(|one| !one.rules().can_act(*one)).map(|one| one.name()).collect();
        if !lying.is_empty() {
            widgets::caption(ui, "Asleep or helpless");
            ui.colored_label(theme::GOLD, lying.join(", ")).on_hover_ui(|ui| widgets::rule_text(ui, "ambush"));
        }
    });
}

fn ending(ui: &mut Ui, journey: &Journey, end: End, tabs: &mut Tabs) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.25);
        ui.label(theme::title(end.sentence(), 30.0));
        let (now, size) = (capitalised(&journey.party().now.to_string()), journey.expedition().party.len());
        let fights = format!("{} fight{}", journey.fights(), if journey.fights() == 1 { "" } else { "s" });
        let left = match end {
            End::Defeated => "all are down, or at the foot of a chasm".to_owned(),
            _ => format!("{} of {size} alive", journey.survivors()),
        };
        ui.label(theme::dim(format!("{now} · {fights} · {left}")));
        ui.add_space(14.0);
        if widgets::primary_button(ui, "Expeditions", BUTTON).clicked() {
            tabs.go(Screen::Expeditions);
        }
    });
}

fn sheet(ctx: &Context, trip: &mut Trip) {
    let Some(who) = trip.sheet.map(|who| trip.journey().party().fighter(who)) else { return };
    let mut open = true;
    let window = egui::Window::new(theme::title(who.name(), 19.0)).id("member".into()).open(&mut open);
    let window = window.collapsible(false).vscroll(true).default_size([520.0, 440.0]).default_pos([300.0, 160.0]);
    window.show(ctx, |ui| widgets::sheet(ui, who));
    trip.sheet = trip.sheet.filter(|_| open);
}
