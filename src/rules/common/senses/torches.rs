//! `torches`: lights that are carried, dropped, picked up, lit and put out.

use bevy::ecs::prelude::Commands;

use crate::battle::stealth::{DOUSE_LAMP, DOUSE_TORCH, DROP_TORCH, LIGHT_LAMP, LIGHT_TORCH, TAKE_TORCH};
use crate::grid::Terrain;
use crate::rules::common::prelude::*;

/// One of the verbs for torches and lamps takes effect, if it still can.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tends(pub CreatureId, pub &'static OwnVerb);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(tends);
}

/// Whether it has what the verb is about, or the fight has such a thing somewhere.
pub fn is_of_use(who: Fighter, verb: &OwnVerb) -> bool {
    let any_torch = || who.encounter().creatures.iter().any(|it| it.start.torch);
    match verb {
        LIGHT_TORCH | DOUSE_TORCH => who.torch().is_some_and(|it| it.is_lit == (verb == DOUSE_TORCH)),
        DROP_TORCH => who.torch().is_some(),
        TAKE_TORCH => who.torch().is_none() && any_torch(),
        _ => any_torch() || !who.encounter().lighting.lamps.is_empty(),
    }
}

/// The light that the verb would act on.
pub fn subject(who: Fighter, verb: &OwnVerb) -> Result<LightSource, Refusal> {
    let is_own = |it: &LightSource| it.kind == LightKind::Carried(who.id);
    let is_loose = |it: &LightSource| match it.kind {
        LightKind::Lying(_) => true,
        LightKind::Carried(bearer) => !who.other(bearer).is_active(),
        _ => false,
    };
    let is_set_down = |it: &LightSource| is_loose(it) || matches!(it.kind, LightKind::Lamp(_));
    let is_dry = |it: &LightSource| matches!(it.kind, LightKind::Lamp(_)) || !is_wet(who, it);
    let (wanted, lack): (&dyn Fn(&LightSource) -> bool, _) = match verb {
        LIGHT_TORCH => (&|it| is_own(it) && !it.is_lit && is_dry(it), "It has no dry torch to light."),
        DOUSE_TORCH => (&|it| is_own(it) && it.is_lit, "It carries no lit torch."),
        DROP_TORCH => (&is_own, "It carries no torch."),
        TAKE_TORCH if who.torch().is_some() => return Err(Refusal("It has a torch already.")),
        TAKE_TORCH => (&is_loose, "No torch lies within 5 ft."),
        LIGHT_LAMP => (&|it| is_set_down(it) && !it.is_lit && is_dry(it), "There is nothing to light within 5 ft."),
        DOUSE_LAMP => (&|it| is_set_down(it) && it.is_lit, "No light burns within 5 ft."),
        _ => return Err(UNKNOWN),
    };
    let (map, here) = (who.map(), who.place());
    let apart = |it: &LightSource| here.distance(map.place(it.at));
    let is_near = |it: &LightSource| apart(it) <= Feet::SQUARE && map.has_line(here, map.place(it.at));
    let found = who.illumination().sources.into_iter().filter(|it| wanted(it) && is_near(it));
    found.min_by_key(|it| (apart(it), !it.is_lit)).ok_or(Refusal(lack))
}

/// A swimmer holds its torch above the surface for as long as it stays there itself.
fn is_wet(any: Fighter, torch: &LightSource) -> bool {
    let (map, at) = (any.map(), torch.at);
    match torch.kind {
        LightKind::Carried(bearer) => {
            let bearer = any.other(bearer);
            bearer.is_submerged() || bearer.is_afloat() && !bearer.is_active()
        }
        _ => map.terrain(at.at).is_water(),
    }
}

/// Puts out the torches of those who have gone under water.
pub fn soak(mut fight: Lens<Stealth>, flow: &mut Flow) {
    let any = fight.fighter(CreatureId(0));
    for torch in Vec::from_iter(any.illumination().sources.into_iter().filter(|it| it.is_lit && is_wet(any, it))) {
        if let LightKind::Carried(who) = torch.kind {
            fight.edit::<Stealth>(who).torch = Some(Torch { is_lit: false });
            flow.record("torches", Happening::Flame { who, at: torch.at.at, deed: FlameDeed::LosesLight });
        }
    }
}

fn tends(In(Tends(who, verb)): In<Tends>, mut fight: FightMut<Stealth>, mut commands: Commands, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let Ok(light @ LightSource { kind, .. }) = subject(fighter, verb) else { return };
    let mut at = light.at.at;
    let (deed, is_lit) = match verb {
        LIGHT_TORCH => (FlameDeed::LightsTorch, true),
        DOUSE_TORCH => (FlameDeed::DousesTorch, false),
        LIGHT_LAMP => (FlameDeed::LightsLamp, true),
        DOUSE_LAMP => (FlameDeed::DousesLamp, false),
        DROP_TORCH => (FlameDeed::DropsTorch, light.is_lit),
        _ => (FlameDeed::TakesTorch, light.is_lit),
    };
    let (takes, mut is_lost) = (verb == TAKE_TORCH, false);
    match kind {
        _ if verb == DROP_TORCH => {
            at = fighter.compass().scan(light.at.zone()).next().unwrap_or(at);
            let lying = LightSource { at: Footprint::single(at), kind: LightKind::Lying(ZoneId(0)), ..light };
            let (is_wet, falls_in) = (is_wet(fighter, &lying), fighter.map().terrain(at) == Terrain::Chasm);
            is_lost = is_lit && (is_wet || falls_in);
            commands.queue(swap_flame(None, (!falls_in).then_some(Flame::Torch { at, is_lit: is_lit && !is_wet })));
            fight.edit::<Stealth>(who).torch = None;
        }
        LightKind::Lamp(index) => {
            let doused = Flame::DousedLamp(index);
            commands.queue(swap_flame(fighter.zone_of(doused), (!is_lit).then_some(doused)));
        }
        LightKind::Lying(zone) => {
            commands.queue(swap_flame(Some(zone), (!takes).then_some(Flame::Torch { at, is_lit })))
        }
        LightKind::Carried(bearer) => fight.edit::<Stealth>(bearer).torch = (!takes).then_some(Torch { is_lit }),
        LightKind::Spell(_) | LightKind::Darkness(_) => {}
    }
    if takes {
        fight.edit::<Stealth>(who).torch = Some(Torch { is_lit });
    }
    flow.record("torches", Happening::Flame { who, at, deed });
    if is_lost {
        flow.record("torches", Happening::Flame { who, at, deed: FlameDeed::LosesLight });
    }
}
