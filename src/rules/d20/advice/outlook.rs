//! What the opponent is told of a creature's talents, of what is left of its turn, and of its chances.

use crate::rules::common::abilities::threats;
use crate::rules::d20::prelude::*;

/// With this many ranks, a Tumble check beats total defense more often than not.
const TUMBLER: i32 = 5;

/// A regenerating enemy is worth finishing when it is within this many rounds of waking.
const WAKES_SOON: i32 = 3;

impl Advice for D20 {
    fn talents(&self, creature: &Creature) -> Talents {
        let sheet = creature.d20();
        let ranks = |wanted| sheet.skills.iter().find(|&&(skill, _)| skill == wanted).map(|&(_, ranks)| ranks);
        let dice = creature.weapons.first().map_or(0, |weapon| weapon.damage.most());
        let is_plain = |weapon: &Weapon| !weapon.off_hand && !gear::is_natural(weapon);
        Talents {
            skirmishes: false,
            menace: dice
                + 2 * sheet.base_attack
                + creature.magic.caster_level.map_or(0, |level| 2 * level)
                + threats::menace(creature),
            flanking: position::FLANKING,
            cannot_be_flanked: creature.is_immune(Immunity::Flanking),
            sneaks: sheet.specials.sneak_attack.is_some(),
            strikes_once: sheet.base_attack <= 5
                && !creature.has(&Feat::RapidShot)
                && creature.weapons.iter().all(is_plain),
            brawls: 3 * sheet.base_attack >= 2 * creature.hit_dice,
            is_frail: 2 * sheet.base_attack <= creature.hit_dice,
            is_unarmored: sheet.armor.is_none(),
            heals: ranks(Skill::Heal).is_some(),
            can_evade: ranks(Skill::Tumble).is_some(),
            best_defense: (ranks(Skill::Tumble) >= Some(TUMBLER)).then_some(TUMBLE_DEFENSE),
            hit_and_run: (creature.has(&Feat::SpringAttack) || creature.has(&Feat::ShotOnTheRun))
                .then_some(SPRING_ATTACK),
            flies_by: creature.has(&Feat::FlybyAttack),
            pounces: sheet.specials.pounce,
            sends_flying: creature.has(&Feat::AwesomeBlow),
            follows_a_trip: creature.has(&Feat::ImprovedTrip),
            disarms: creature.has(&Feat::ImprovedDisarm),
            grapples: creature.has(&Feat::ImprovedGrapple),
        }
    }

    fn budget(&self, who: Fighter) -> Budget {
        let actions = who.get::<Actions>();
        let (has_attacks_left, is_waiting) =
            (!actions.swings.is_empty(), matches!(who.get(), ReadiedAction::Waiting { .. }));
        let has_a_move = actions.standard || actions.moves || actions.paired == Some(Paired::Walk);
        let is_grappling = clinch::is_grappling(who);
        let is_open = |gait| !is_grappling && moves::can_move(who, gait).is_ok();
        let can_adjust = !is_waiting && actions.footwork == Footwork::Still && is_open(Gait::Adjust);
        let has_more = has_attacks_left || actions.sprung.is_some() || actions.maneuvered || actions.flyby.is_some();
        if is_waiting || !has_a_move && !can_adjust && !has_more {
            return Budget { is_waiting, is_spent: true, ..Budget::default() };
        }
        let may_walk = has_a_move && actions.footwork != Footwork::Adjusted && is_open(Gait::Walk);
        let speed = may_walk.then(|| self.speed(who));
        let stride = speed.map_or(Feet(0), |speed| routes::pace_at(who, Gait::Walk, speed).limit);
        let one_move = speed.filter(|_| actions.standard).map_or(stride, |speed| routes::stride_at(who, speed));
        let talents = who.talents();
        let has_tricks = talents.sends_flying || talents.follows_a_trip || talents.disarms || talents.grapples;
        let is_hasty = || weapons::extra_attacks(who, WeaponId::MAIN) > 0;
        let has_only_a_blow = || talents.strikes_once && !has_tricks && !is_hasty() && who.powers().next().is_none();

        let is_free = who.get::<Wielding>().weapon.is_some() && !is_grappling && !who.has_odd_bodies();
        Budget {
            can_act: actions.standard,
            approach: if stride > one_move { one_move } else { Feet(0) },
            stride,
            remainder: actions.remainder,
            can_adjust,
            is_waiting,
            has_attacks_left,
            is_plain: is_free
                && !has_attacks_left
                && actions.sprung.is_none()
                && (!actions.standard || has_only_a_blow()),
            is_spent: false,
        }
    }

    fn peril_in_water(&self, who: Fighter) -> i32 {
        swimming::peril(who)
    }

    fn airtime(&self, who: Fighter) -> Airtime {
        let (actions, speed) = (who.get::<Actions>(), flight::speed(who));
        let before = if actions::moves_left(who) > 1 { speed } else { Feet(0) };
        let flies_on = actions.flyby.filter(|_| actions.standard && who.is_flying());
        Airtime { before, after: flies_on.map_or(before, |spent| speed - spent.feet()) }
    }

    fn dives(&self, who: Fighter, weapon: WeaponId, from: Footprint, to: Footprint) -> bool {
        let line = || who.map().beeline(who.compass(), from, to);
        flight::is_claw(who.weapon(weapon)) && line().is_some_and(|line| flight::is_a_dive(who.map(), from, &line))
    }

    fn should_finish(&self, who: Fighter, fallen: Fighter) -> bool {
        let Some(regeneration) = &fallen.creature().d20().specials.regeneration else { return false };
        if effects::has(fallen, Status::Petrified) {
            return false;
        }
        let sears = |weapon| riders::energies(who, weapon, fallen).any(|it| regeneration.except.contains(&it.1));
        let yields = |weapon| regeneration::yields_to(fallen, armor::kinds(who, weapon));
        who.rules().weapon(who).is_some_and(|weapon| yields(weapon) || sears(weapon))
            || fallen.pools().outer.is_some_and(|pool| pool.now + WAKES_SOON * regeneration.amount >= 0)
    }

    fn should_sunder(&self, who: Fighter, weapon: WeaponId, target: Fighter) -> bool {
        match target.heads() {
            Some(_) => sunder::has_fire(who, weapon, target),
            None if sunder::limb(target).is_some() => {
                sunder::captive(target).is_some_and(|it| who.is_ally(who.other(it.0)))
            }
            None => sunder::is_trained(who),
        }
    }

    fn suits(&self, who: Fighter, weapon: WeaponId, maneuver: Maneuver) -> bool {
        match maneuver {
            Maneuver::Trip => who.weapon(weapon).d20().tripping,
            Maneuver::Disarm => who.weapon(weapon).handling.disarm > 0,
            Maneuver::Overrun => who.creature().has(&Feat::ImprovedOverrun),
            _ => false,
        }
    }

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        appraisal::appraise(who, from, weapon, target)
    }

    /// With a sneak attack and all of its Power Attack, if it has them.
    fn foregone(&self, who: Fighter, kind: PromptKind) -> Option<bool> {
        foregone::answer(who, kind)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        let mut spell_effects = who.powers_left().flat_map(|(_, power)| &power.spell.effects);
        // A weapon that could carry poison past its armor is counted below.
        let is_a_touch = |power: &Power| who.weapons().any(|(id, it)| it.touch && who.sets_off(power, Some(id)));
        let gets_in = |power: &Power| {
            power.spell.when != crate::content::Occasion::Hits
                || !riders::needs_a_wound(&power.spell)
                || is_a_touch(power)
        };
        if spell_effects.any(|effect| outcomes::hurts(&effect.kind, target)) || threats::can_hurt(who, target, gets_in)
        {
            return true;
        }
        let creature = who.creature();
        let points = if creature.has(&Feat::PowerAttack) { creature.d20().base_attack as u8 } else { 0 };
        let sneak =
            creature.d20().specials.sneak_attack.filter(|_| !target.creature().is_immune(Immunity::CriticalHits));
        who.weapons().filter(|&(id, _)| who.has_left(id).is_ok() && !armor::is_proof_against(target, who, id)).any(
            |(id, weapon)| {
                let power = Style { power_attack: points, ..Style::default() }.power(weapon).1;
                let plus = weapons::damage_bonus(who, Swing::single(who, id)).total()
                    + power
                    + sneak.map_or(0, |it| it.most());
                let best = (weapon.damage.most() + plus).max(1);
                let (share, reduction) =
                    (resistance::share(target, who, id), armor::against(target, who, id, false).terms.total());
                share > 0 && best + reduction > 0
            },
        )
    }

    fn advice(&self, who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
        appraisal::advice(who, weapon, target)
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        forecast::forecast(who, from, spell, aim)
    }

    fn rallies(&self, who: Fighter) -> Vec<(Action, i32)> {
        [appeals::rallies(who), stanching::rallies(who)].concat()
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        family::prospect(who, from, action)
    }
}
