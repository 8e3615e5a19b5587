//! Marks off the parts of a frame, so that our own systems can be timed apart from Bevy's and from rendering.

use std::sync::Arc;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy_egui::EguiPostUpdateSet;
use leafwing_input_manager::plugin::InputManagerSystem;

use super::script::{self, Script};
use crate::app::input::Pacing;
use crate::app::prelude::*;
use crate::app::schedule::Closing;

const BEVY: &str = "Bevy's systems";

/// A schedule between two of Bevy's.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Gap {
    BeforeFirst,
    BeforeUpdate,
    AfterUpdate,
    AfterLast,
}

pub fn plugin(app: &mut App, lap: Arc<dyn Fn(&'static str) + Send + Sync>) {
    let end = |part: &'static str| {
        let lap = lap.clone();
        move |script: Res<Script>| {
            if script.is_timed() {
                lap(part);
            }
        }
    };
    // A set's condition is tried just before its first system, where a system of our own might come much earlier.
    let begin = || {
        let end = end(BEVY);
        move |script: Res<Script>| {
            end(script);
            true
        }
    };
    app.configure_sets(PreUpdate, Pacing.run_if(begin()));
    app.configure_sets(PostUpdate, EguiPostUpdateSet::EndPass.run_if(begin()));
    app.configure_sets(Last, Closing.run_if(begin()));
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Gap::BeforeFirst);
    order.insert_before(Update, Gap::BeforeUpdate);
    order.insert_after(Update, Gap::AfterUpdate);
    order.insert_after(Last, Gap::AfterLast);

    // The script's own work is counted with Bevy's.
    app.add_systems(Gap::BeforeFirst, (end("rendering"), script::play, end(BEVY)).chain())
        .add_systems(PreUpdate, end("input").after(Pacing).before(InputManagerSystem::Unify))
        .add_systems(Gap::BeforeUpdate, end(BEVY))
        .add_systems(Update, end("input").after(Phase::Point).before(Phase::Act))
        .add_systems(Update, end("the fight").after(Phase::Act).before(Phase::Compose))
        .add_systems(Update, end("overlays").after(Phase::Compose).before(Phase::Draw))
        .add_systems(Gap::AfterUpdate, end("sprites"))
        .add_systems(EguiPrimaryContextPass, end("bars and marks").after(Layer::Board).before(Layer::Panels))
        .add_systems(EguiPrimaryContextPass, end("panels").after(Layer::Panels).before(Layer::Floating))
        .add_systems(EguiPrimaryContextPass, end("notes").after(Layer::Focus))
        .add_systems(
            PostUpdate,
            end("tessellation").after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput),
        )
        .add_systems(Last, end("closing").after(Closing))
        .add_systems(Gap::AfterLast, end(BEVY));
}
