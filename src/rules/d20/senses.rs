//! `light`, `perceiving` and `hiding`, by the figures of the SRD.

use crate::battle::stealth::{ATTACK_SQUARE, DROP_TORCH, LIGHT_LAMP, LIGHT_TORCH, TAKE_TORCH};
use crate::content::{Light, lasting};
use crate::rules::common::hiding::{Appears, Hides, Searches};
use crate::rules::common::lurking::{Gropes, Lurks, Price};
use crate::rules::common::targeting::Span;
use crate::rules::common::torches::Tends;
use crate::rules::d20::prelude::*;

pub const OPTICS: &Optics = &Optics {
    torch: Feet(20),
    glow: Feet(20),
    shroud: (Feet(20), Light::Shadowy),
    shroud_stops_darkvision: true,
    darkvision: Light::Bright,
    scent: Some(Feet(30)),
    words: ["50% miss chance, and half speed", "20% miss chance", "no miss chance"],
};

/// For an attacker that its target does not see.
pub const UNSEEN: i32 = 2;
/// A listener that beats the DC by this much knows the square.
const PINPOINT: i32 = 20;
const THROUGH_A_WALL: i32 = 15;
const NOISE_OF_BATTLE: i32 = -10;
const SNIPING: i32 = -20;

/// A light is seen to, after whatever that provoked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Complete(Tends);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(hides).on(searches).on(appears).on(gropes).on(perform).on(complete);
}

fn skill(who: Fighter, skill: Skill) -> i32 {
    scores::skill(who, skill).total()
}

/// What its pace takes off its Hide and Move Silently checks.
fn haste(who: Fighter) -> i32 {
    match who.lately() {
        Lately { ran: true, .. } => -20,
        Lately { moved, .. } if moved > Feet(0) && moved * 2 > flight::present_speed(who) => -5,
        _ => 0,
    }
}

fn hide_bonus(who: Fighter) -> Terms {
    let has_attacked = who.lately().attacked || who.get::<Style>().attacked;
    scores::skill(who, Skill::Hide).and("sniping", if has_attacked { SNIPING } else { 0 })
}

impl Perceiving for D20 {
    fn optics(&self) -> &'static Optics {
        OPTICS
    }

    fn is_under(&self, who: Fighter, status: Status) -> bool {
        effects::has(who, status)
    }

    fn spots(&self, who: Fighter, hider: Fighter, signs: &Signs) -> bool {
        let Some(checks) = signs.hiding.filter(|_| signs.view > Light::Dark) else { return false };
        let spot = (checks.spot_die + skill(who, Skill::Spot)).max(signs.search.map_or(i32::MIN, |it| it.spot));
        spot - signs.distance.0 / 10
            >= checks.hide + if hider.has_quality(Quality::Transparent) { 0 } else { haste(hider) }
    }

    fn hears(&self, who: Fighter, other: Fighter, signs: &Signs) -> Perception {
        let listen = (10 + skill(who, Skill::Listen)).max(signs.search.map_or(i32::MIN, |it| it.listen));
        let noise = match (signs.hiding, other.lately()) {
            (Some(checks), _) => checks.quiet + haste(other),
            (None, Lately { attacked: true, .. } | Lately { ran: true, .. }) => NOISE_OF_BATTLE,
            (None, _) => 0,
        };
        match listen - noise - signs.distance.0 / 10 - if signs.has_line { 0 } else { THROUGH_A_WALL } {
            PINPOINT.. => Perception::Located,
            0.. => Perception::Noticed,
            _ => Perception::Unaware,
        }
    }

    fn chance_to_elude(&self, hider: Fighter, watcher: Fighter, signs: &Signs) -> i32 {
        let lead = hide_bonus(hider).total() - skill(watcher, Skill::Spot) + signs.distance.0 / 10;
        let wins = (1..=20).map(|die| (die + lead - 1).clamp(0, 20)).sum::<i32>();
        if signs.view == Light::Dark { 100 } else { wins / 4 }
    }
}

fn hides(In(step): In<Hides>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let (who, fighter) = (step.who, fight.fighter(step.who));
    let nature = fighter.source_of(Quality::BlendsIn, None, None).filter(|_| step.is_placed);
    let hide = match nature.and_then(|it| fighter.borne(it).dc) {
        Some(dc) => {
            flow.record("blending-in", crate::rules::common::log::tells(who, "blends in, at Spot DC {n}", dc));
            dc
        }
        None => hiding::roll(&mut flow, who, "Hide", hide_bonus(fighter))?,
    };
    let quiet = hiding::roll(&mut flow, who, "Move Silently", scores::skill(fighter, Skill::MoveSilently))?;
    let spot_die = hiding::roll(&mut flow, who, "Its enemies' Spot die", Terms::default())?;
    hiding::hide(fight.lens(), &mut flow, step, HideChecks { hide, quiet, spot_die });
    Ok(())
}

fn searches(In(Searches(who)): In<Searches>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let mut roll = |skill: Skill| hiding::roll(&mut flow, who, skill.name(), scores::skill(fight.fighter(who), skill));
    let checks = SearchChecks { spot: roll(Skill::Spot)?, listen: roll(Skill::Listen)? };
    hiding::search(fight.lens(), &mut flow, who, checks);
    Ok(())
}

fn appears(In(Appears(who)): In<Appears>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    conditions::remove(fight.lens(), &mut flow, who, |effect| effect.change == Change::Status(Status::Invisible));
}

/// What concealment does to one attack.
#[derive(Clone, Copy)]
pub struct MissChance {
    percent: i32,
    /// It comes of an effect, and not of the light.
    is_blur: bool,
    /// Blind-Fight gives it a second roll.
    rerolls: bool,
}

impl MissChance {
    pub fn of(who: Fighter, from: Footprint, target: Fighter, ranged: bool) -> Option<Self> {
        let percent = match who.sight_of(from, target, target.footprint()) {
            Light::Bright if gazes::looks_away_from(who, target) => gazes::MISS_CHANCE,
            Light::Bright => 0,
            Light::Shadowy => 20,
            Light::Dark => 50,
        };
        // Blindsight and truesight see through a blur, as they do through the dark.
        let blur = target.best(0, Affects::MissChance, Some(target.other(who.id))).min(100);
        let is_plain = || sees_truly(who, from, target) || target.has_quality(Quality::Outlined);
        if let Some(percent) = blinking::miss_chance(who, target, percent, blur, is_plain) {
            return Some(MissChance { percent, is_blur: true, rerolls: false });
        }
        let percent = if blur > percent && !sees_truly(who, from, target) && !target.has_quality(Quality::Outlined) {
            blur
        } else {
            percent
        };
        // Total concealment is 50%.
        let is_ignored = || ranged && percent < 50 && scores::can_use(who, &Feat::ImprovedPreciseShot);
        (percent > 0 && !is_ignored()).then(|| MissChance {
            percent,
            is_blur: percent == blur,
            rerolls: !ranged && who.creature().has(&Feat::BlindFight),
        })
    }

    pub fn words(self) -> &'static str {
        match (self.percent, self.rerolls) {
            (percent, _) if self.is_blur => lasting(format!("{percent}% miss chance, from magic")),
            (20, false) => "20% miss chance: the target is in shadow",
            (20, true) => "4% miss chance, with Blind-Fight: the target is in shadow",
            (_, false) => "50% miss chance: the target is unseen",
            (_, true) => "25% miss chance, with Blind-Fight: the target is unseen",
        }
    }

    /// Whether a hit stands. The rolls are added to `told`, to be recorded under the attack.
    pub fn roll(self, flow: &mut Flow, who: CreatureId, told: &mut Vec<Happening>) -> Asked<bool> {
        for purpose in
            ["Miss chance", "Miss chance, again for Blind-Fight"].into_iter().take(1 + usize::from(self.rerolls))
        {
            let (rolled, stands) = flow.roll(who, purpose, Dice::new(1, 100), |total| total > self.percent)?;
            let outcome = match (stands, self.percent) {
                (true, percent) if self.is_blur => lasting(format!("is over {percent}, so the hit stands")),
                (false, percent) if self.is_blur => lasting(format!("is {percent} or less, and misses")),
                (true, 20) => "is over 20, so the hit stands",
                (true, _) => "is over 50, so the hit stands",
                (false, 20) => "is 20 or less, and misses in the shadows",
                (false, _) => "is 50 or less, and misses what it cannot see",
            };
            told.push(Happening::Rolls { who, purpose, rolled, outcome });
            if stands {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether no trick of the eye fools it from there.
pub fn sees_truly(who: Fighter, from: Footprint, target: Fighter) -> bool {
    let (senses, distance) = (who.senses(), who.map().place(from).distance(target.place()));
    distance.max(Feet(1)) <= senses.blindsight.max(senses.truesight)
}

/// Whether anything in the fight can give a miss chance.
pub fn may_miss(who: Fighter) -> bool {
    who.is_veiled() || who.is_heard_of(Affects::MissChance)
}

/// Whether it cannot see where it treads.
pub fn is_groping(who: Fighter) -> bool {
    who.stealth()
        .is_some_and(|it| it.gropes || effects::has(who, Status::Blinded) && who.senses().blindsight == Feet(0))
}

/// What concealment leaves of a chance to hit, to the nearest.
pub fn lessen(who: Fighter, from: Footprint, target: Fighter, ranged: bool, chance: i32) -> i32 {
    let Some(MissChance { percent, rerolls, .. }) = MissChance::of(who, from, target, ranged) else { return chance };
    (chance * (10_000 - percent * if rerolls { percent } else { 100 }) + 5_000) / 10_000
}

/// Whether an attacker gains by not being seen. Blind-Fight takes that away in melee.
pub fn is_unseen(who: Fighter, from: Footprint, target: Fighter, ranged: bool) -> bool {
    let blinks =
        blinking::blinks(who) && !target.senses().sees_invisible && !sees_truly(target, target.footprint(), who);
    (blinks || who.strikes_unseen(from, target)) && (ranged || !target.creature().has(&Feat::BlindFight))
}

/// Its speed, in squares, when it may be unable to see where it treads.
pub fn groping(who: Fighter, squares: i32) -> i32 {
    match is_groping(who) {
        true if who.creature().has(&Feat::BlindFight) => squares * 3 / 4,
        true => squares / 2,
        _ => return squares,
    }
    .max(squares.min(1))
}

pub fn remarks(who: Fighter, action: &Action) -> Vec<&'static str> {
    let Some(target) = action.target().filter(|_| may_miss(who)).map(|it| who.other(it)) else { return Vec::new() };
    let next = || who.get::<Actions>().swings.first().map(|it| it.weapon).filter(|_| action.verb == Verb::NextAttack);
    let ranged = match (action.verb, action.verb.weapon().or_else(next)) {
        (_, Some(weapon)) => who.weapon(weapon).missile.is_some(),
        (Verb::Cast(spell), _) if who.is_enemy(target) => match who.power(spell).spell.shape {
            shape @ (Shape::Ray | Shape::Touch) => shape == Shape::Ray,
            _ => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    let from = who.rules().course_of(who, action).pop().unwrap_or(who.footprint());
    let unseen = is_unseen(who, from, target, ranged).then_some("Unseen: +2, and the target loses its Dexterity");
    MissChance::of(who, from, target, ranged).map(MissChance::words).into_iter().chain(unseen).collect()
}

impl Price for Cost {
    fn of(who: Fighter, verb: &'static OwnVerb) -> Self {
        match verb {
            ATTACK_SQUARE => Cost::Standard,
            LIGHT_TORCH | LIGHT_LAMP => actions::whole_turn(who),
            DROP_TORCH => Cost::Free,
            _ => Cost::Move,
        }
    }

    fn words(self) -> &'static str {
        ["Free", "Move action", "Standard action", "Full round"][self as usize]
    }

    fn span(who: Fighter, weapon: WeaponId) -> Span {
        targeting::span(who, weapon)
    }
}

pub fn provocation(who: Fighter, verb: Verb) -> Option<Provocation> {
    match verb {
        Verb::Own(LIGHT_TORCH | LIGHT_LAMP | TAKE_TORCH, _) => Some(Provocation::Stooping),
        Verb::Own(ATTACK_SQUARE, _) => strikes::provocation(who, verb),
        _ => None,
    }
}

fn perform(
    In(Does(_, who, action)): In<Does<Lurks>>,
    mut fight: FightMut<Doing>,
    mut commands: bevy::ecs::prelude::Commands,
    mut flow: Flow,
) {
    match (action.verb, provocation(fight.fighter(who), action.verb)) {
        (Verb::Own(own, _), Some(why @ Provocation::Stooping)) => {
            let finish = concentration::begin(fight.lens(), who, Activity::Other);
            cues::offer(fight.fighter(who), &mut flow, Deed::Other, Some(why.into()));
            flow.then(Complete(Tends(who, own)));
            flow.then(finish);
        }
        _ => lurking::carry_out(fight.fighter(who), &mut commands, &mut flow, &action),
    }
}

fn complete(In(Complete(tends)): In<Complete>, fight: Fight, mut flow: Flow) {
    if concentration::goes_on(fight.fighter(tends.0)) {
        flow.then(tends);
    }
}

fn gropes(In(Gropes { who, weapon, target }): In<Gropes>, mut fight: FightMut<(Doing, Wielding)>, mut flow: Flow) {
    if let Some(target) = target {
        return flow.then(Does(strikes::Strikes, who, Verb::Attack(weapon).at(target)));
    }
    let finish = concentration::begin(fight.lens(), who, Activity::Attacking);
    let opening = attack::provocation(fight.fighter(who), weapon).map(|why| Opening::aimed(why, None));
    cues::offer(fight.fighter(who), &mut flow, Deed::Attacks, opening);
    weapons::unload(fight.lens(), who, weapon);
    lurking::hit_nothing(fight.fighter(who), &mut flow);
    flow.then(finish);
}
