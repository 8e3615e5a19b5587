//! What the panels of the play screen show and change.

use bevy::ecs::system::SystemParam;

use super::orders::{Aiming, Order};
use super::preview::{Forecasts, ThreatPreview};
use crate::app::screens::prelude::*;
use crate::battle::CreatureId;

/// What the player is looking at.
#[derive(Resource, Default)]
pub struct Attention {
    /// What the pointer is on in a panel, to be marked on the board.
    pub highlight: Highlight,
    /// Whose sheet is open.
    pub sheet: Option<CreatureId>,
    pub log: LogView,
    pub is_log_open: bool,
    /// What has been typed for the roll being asked.
    pub thrown: String,
}

#[derive(SystemParam)]
pub struct Play<'w> {
    pub session: ResMut<'w, Session>,
    pub settings: ResMut<'w, Settings>,
    pub playback: Res<'w, Playback>,
    pub aiming: ResMut<'w, Aiming>,
    pub forecasts: ResMut<'w, Forecasts>,
    pub threats: ResMut<'w, ThreatPreview>,
    pub attention: ResMut<'w, Attention>,
    pub tabs: Tabs<'w>,
    pub orders: MessageWriter<'w, Order>,
}
