//! What an ability's effects are worth, by what they do and never by their name. These are guesses too.

use super::tactics::calling;
use super::{POINT, Score, Stake, percent, usual_blow};
use crate::battle::{Appraisal, Fighter, WeaponId};
use crate::content::{
    Ability, Affects, Amount, ByRules, EffectKind, Ending, Grasp, Grip, Immunity, Light, Occasion, Origin, Quality,
    Shape, Spell, SpellEffect, Status, Whom,
};

/// The attacks, its own or against it, that a lasting effect is expected to count in.
const ATTACKS: i32 = 4;

/// In percent: how often a save fails, where no forecast says.
const FAILS: i32 = 50;

/// One creature's ability, as it bears on another.
#[derive(Clone, Copy)]
pub struct Weighing<'w> {
    pub me: Fighter<'w>,
    pub other: Fighter<'w>,
    pub stake: Stake,
}

/// What rides on a hit with a weapon, and what that opens.
pub fn riders(me: Fighter, weapon: WeaponId, foe: Fighter, stake: Stake) -> Score {
    let weighing = Weighing { me, other: me.other(foe.id), stake };
    let opened = |spell| if weighing.is_open_to(spell) { if_it_fails(spell, weighing.opened(spell)) } else { 0 };
    weighing.riding(weapon).map(|spell| weighing.whole(spell) + opened(spell)).sum()
}

/// What its abilities add to a grapple check that it wins.
pub fn of_a_grapple_check(me: Fighter, foe: Fighter, stake: Stake) -> Score {
    let weighing = Weighing { me, other: me.other(foe.id), stake };
    me.bearing(Occasion::Grapples).into_iter().map(|borne| weighing.whole(&me.borne(borne).spell)).sum()
}

/// Whether it is meant for a friend, though it may have a price, as a frenzy does.
pub fn is_a_boon(spell: &Spell) -> bool {
    let is_for_its_own = spell.shape == Shape::Caster || spell.whom == Whom::Allies;
    let helps = |it: &SpellEffect| {
        it.kind.is_kindly() || it.kind.inner().iter().flat_map(|it| &it.effects).any(|it| it.kind.is_kindly())
    };
    spell.is_kindly() || is_for_its_own && spell.effects.iter().any(helps)
}

/// With a guess at the save.
fn if_it_fails(spell: &Spell, worth: Score) -> Score {
    let has_save = match &spell.sheet {
        ByRules::D20(sheet) => sheet.save.is_some(),
        ByRules::Undnd(sheet) => sheet.save.is_some(),
        ByRules::Fifth(sheet) => sheet.save.is_some(),
    };
    percent(worth, if has_save { FAILS } else { 100 })
}

impl<'w> Weighing<'w> {
    fn riding(self, weapon: WeaponId) -> impl Iterator<Item = &'w Spell> {
        let me = self.me;
        let powers = me.bearing(Occasion::Hits).into_iter().map(move |borne| me.borne(borne));
        let apt =
            powers.filter(move |it| me.sets_off(it, Some(weapon)) && me.meets(&it.spell.during, Some(self.other)));
        apt.map(|power| &*power.spell)
    }

    fn attack(self, kind: &str) -> Option<(WeaponId, Appraisal)> {
        let (id, _) = self.me.weapons().find(|(_, it)| it.kind == kind)?;
        Some((id, self.me.rules().appraise(self.me, self.me.footprint(), id, self.other).ok()?))
    }

    /// What rides on the attacks that an effect makes.
    pub fn rides(self, spell: &Spell, effect: &SpellEffect) -> Score {
        match &effect.kind {
            // What rides on that weapon may be this very effect, so it is counted only for an action.
            EffectKind::Attack(kind, count) if spell.when.is_chosen() => self.attack(kind).map_or(0, |(id, attack)| {
                count * self.riding(id).map(|it| self.whole(it)).sum::<Score>() * attack.hits / 20
            }),
            _ => 0,
        }
    }

    pub fn level(self) -> i32 {
        self.me.creature().magic.caster_level.unwrap_or(self.me.creature().hit_dice)
    }

    fn mean(self, amount: Amount) -> Score {
        amount.at(self.level()).mean().max(0)
    }

    /// The turns that it will count in.
    fn turns(self, spell: &Spell, effect: &SpellEffect) -> i32 {
        let most = if spell.save_each_turn || effect.escape.is_some() || spell.is_sustained() { 2 } else { ATTACKS };
        effect.rounds.or(spell.rounds).map_or(most, |rounds| (self.mean(rounds) / POINT).clamp(1, most))
    }

    pub fn applies(self, effect: &SpellEffect) -> bool {
        effect.hit_dice.is_none_or(|most| self.other.creature().hit_dice <= most.at(self.level()))
            && !effect.if_saved
            && effect.from_level <= self.level()
            && self.other.size() <= effect.largest
            && self.other.meets(&effect.only, Some(self.me))
    }

    /// All that an ability does to an enemy, its damage too, with a guess at the save.
    pub fn whole(self, spell: &Spell) -> Score {
        if self.is_open_to(spell) { self.once_it_falls(spell) } else { 0 }
    }

    fn is_proof(self, spell: &Spell) -> bool {
        spell.descriptor.is_some_and(|it| self.other.rules().is_immune(self.other, it))
    }

    fn is_open_to(self, spell: &Spell) -> bool {
        !self.is_proof(spell) && self.other.meets(&spell.only, Some(self.me))
    }

    /// The same, whether or not the enemy meets its provisos just now.
    pub fn once_it_falls(self, spell: &Spell) -> Score {
        if self.is_proof(spell) {
            return 0;
        }
        let worth = |effect: &SpellEffect| match effect.kind {
            EffectKind::Damage(amount, _) => self.stake.harm(self.mean(amount)),
            _ => self.hindrance(spell, effect),
        };
        let all = spell.effects.iter().filter(|it| self.applies(it) && !it.on_self).map(worth).sum();
        if_it_fails(spell, all).min(2 * self.stake.dropped())
    }

    /// What one effect does to an enemy, apart from the damage that a forecast counts and the ground that it is pushed over.
    pub fn hindrance(self, spell: &Spell, effect: &SpellEffect) -> Score {
        let (foe, stake, blow, turns) = (self.other, self.stake, usual_blow(self.other), self.turns(spell, effect));
        let is_a_hold = matches!(effect.kind, EffectKind::Hold(Grasp::Grapple | Grasp::Pin))
            || effect.until.contains(&Ending::Released);
        let worth = match &effect.kind {
            _ if is_a_hold && foe.has_quality(Quality::FreedomOfMovement) => 0,
            &EffectKind::Condition(status) if foe.rules().has_status(foe, status) && !spell.is_sustained() => 0,
            // To send away the last enemy for a while only puts off the fight.
            EffectKind::Condition(Status::Ethereal)
                if effect.rounds.or(spell.rounds).is_some() && !foe.allies().any(Fighter::is_fighting) =>
            {
                0
            }
            &EffectKind::Condition(status) => self.condition(status, turns),
            EffectKind::Slay | EffectKind::Departs => stake.dropped(),
            EffectKind::Turn { .. } => self.condition(Status::Turned, turns),
            EffectKind::Swallow { room, .. }
                if self.me.riders().filter(|it| it.life() != crate::battle::Life::Dead).count() as i32 >= *room =>
            {
                0
            }
            EffectKind::Hold(_) if foe.rules().holds(self.me, foe.id) => 0,
            EffectKind::Swallow { .. } => percent(stake.dropped(), 75),
            EffectKind::Form { keeps_mind: false, .. } => percent(stake.dropped(), 75),
            &EffectKind::AbilityDamage { amount, ability, .. } => {
                let score = foe.creature().abilities[ability as usize];
                score.map_or(0, |score| percent(stake.dropped(), (self.mean(amount) / score.max(1)).min(100)))
            }
            &EffectKind::NegativeLevels(amount) => {
                percent(stake.dropped(), (self.mean(amount) / foe.creature().hit_dice.max(1)).min(100)) + blow / 3
            }
            EffectKind::Prone => blow / 3 + stake.downed(),
            EffectKind::Hold(Grasp::Pin) => 2 * blow,
            EffectKind::Hold(_) | EffectKind::Corrodes(..) => blow,
            EffectKind::Attack(kind, count) => {
                count * self.attack(kind).map_or(0, |(_, it)| stake.blow(&it)) + self.rides(spell, effect)
            }
            EffectKind::Grant(inner, _) => match inner.when {
                Occasion::Always => inner.effects.iter().map(|it| self.hindrance(spell, it)).sum(),
                // It comes too late for this fight.
                Occasion::Ends if turns == ATTACKS => 0,
                Occasion::Ends => self.whole(inner),
                _ => self.whole(inner) * turns,
            },
            EffectKind::Then(inner) => self.whole(inner),
            EffectKind::OneOf(all) => all.iter().map(|it| self.whole(it)).sum::<Score>() / all.len() as i32,
            EffectKind::Quality(Quality::Bars | Quality::Crawls) if is_a_brawler(foe) => blow * turns / 3,
            EffectKind::Quality(Quality::Enfeebled) => blow * turns * i32::from(is_a_brawler(foe)) / 2,
            EffectKind::Quality(Quality::CannotCast) => 2 * blow * i32::from(foe.powers().next().is_some()),
            EffectKind::Modifier { .. } | EffectKind::Advantage(..) | EffectKind::Grow(_) => blow / 3,
            EffectKind::Quality(Quality::Outlined) => {
                let is_elusive =
                    foe.is_invisible() || foe.is_in_the_dark() || foe.best(0, Affects::MissChance, None) > 0;
                usual_blow(self.me) * turns * i32::from(is_elusive) / 2
            }
            EffectKind::Quality(_) | EffectKind::Resist { .. } | EffectKind::Pull(_) => blow / 6,
            // The rest are no hindrance, or have a tactic of their own.
            _ => 0,
        };
        percent(worth, effect.chance.unwrap_or(100))
    }

    pub fn condition(self, status: Status, turns: i32) -> Score {
        use Status::*;
        let (stake, blow) = (self.stake, usual_blow(self.other));
        let is_caster = self.other.powers().next().is_some();
        match status {
            Dominated => percent(stake.dropped(), 150),
            Charmed | Petrified => stake.dropped(),
            Asleep | Paralyzed | Unconscious => percent(stake.dropped(), 75) + stake.downed(),
            Frightened => 2 * blow,
            Turned => percent(stake.dropped(), 60),
            Ethereal if turns == ATTACKS => stake.dropped(),
            Summoned | Transformed => 0,
            Dazed | Stunned | Cowering | Panicked | Nauseated | Confused | Lured | Ethereal | Pacified => blow * turns,
            Blinded | Slowed | Fascinated | Staggered => blow * turns / 2,
            Silenced if is_caster => blow * turns,
            Restrained | Exhausted => blow * turns / 4,
            Dazzled | Deafened | Silenced => blow / 10,
            Invisible | Glowing | Shrouded | Hasted | Raging | Gaseous | Berserk => 0,
            Entangled | Fatigued | Shaken | Sickened => blow / 3,
        }
    }

    fn turned_on(self, foe: Fighter) -> Self {
        Weighing { other: self.me.other(foe.id), stake: Stake::of(foe), ..self }
    }

    /// What a burst about a friend does to the enemies within it.
    fn on_enemies_round(self, spell: &Spell) -> Score {
        let Shape::Burst(radius) = spell.shape else { return 0 };
        let within = self.other.enemies().filter(|foe| foe.place().distance(self.other.place()) <= radius);
        within.map(|foe| self.turned_on(foe).whole(spell)).sum()
    }

    /// What one effect that lasts does for a friend. It is below zero for the price of a boon.
    pub fn aid(self, spell: &Spell, effect: &SpellEffect) -> Score {
        let (friend, blow) = (self.other, usual_blow(self.other));
        let share = |each: i32| percent(blow, each * self.turns(spell, effect)) / 2;
        match &effect.kind {
            EffectKind::Ends(statuses) => {
                let lifted = statuses.iter().filter(|&&it| friend.rules().has_status(friend, it));
                // Alone it is weighed only where the forecast has found something to end.
                let least = if spell.effects.len() == 1 { blow } else { 0 };
                lifted.map(|&it| self.condition(it, ATTACKS).max(blow)).max().unwrap_or(least).min(3 * blow)
            }
            EffectKind::Cures(_) => blow / 2,
            EffectKind::Summon(..) => calling::summons(self.me, effect, self.turns(spell, effect)),
            EffectKind::Form { kind, .. } => calling::form(friend, kind),
            EffectKind::Spawn(kind) => calling::spawn(self.me, kind) * ATTACKS,
            &EffectKind::Temporary(amount) => self.stake.harm(self.mean(amount)) / 2,
            EffectKind::Condition(Status::Invisible) if could_vanish(friend) => blow,
            EffectKind::Condition(Status::Glowing) if friend.is_in_the_dark() => 2 * blow,
            EffectKind::Condition(Status::Shrouded) => share(gain_from_darkness(friend)),
            &EffectKind::Condition(status) if !status.is_welcome() => {
                -self.condition(status, self.turns(spell, effect))
            }
            EffectKind::Condition(Status::Hasted | Status::Raging) if is_a_brawler(friend) => share(40),
            EffectKind::Grow(_) if is_a_brawler(friend) => percent(blow, 20 * ATTACKS),
            EffectKind::Modifier { .. } if effect.floor => share(20),
            EffectKind::Modifier { affects, value, dice, one_attack, skillful, .. } => {
                let points =
                    skillful.unwrap_or(value.base.max(1).min(value.at(100))) + dice.map_or(0, |it| it.mean() / POINT);
                let each: i32 = affects.iter().map(|&affects| per_point(friend, affects)).sum();
                percent(blow, each * points * if *one_attack { 1 } else { ATTACKS }) / 2
            }
            EffectKind::Advantage(affects, true) => share(affects.iter().map(|&it| 4 * per_point(friend, it)).sum()),
            EffectKind::Advantage(affects, false) => {
                let upon_it = friend.enemies().filter(|it| it.footprint().steps_to(friend.footprint()) <= 1).count();
                -share(affects.iter().map(|&it| 4 * per_point(friend, it)).sum()) * upon_it.max(1) as i32
            }
            EffectKind::Quality(Quality::CannotCast) => -2 * blow * i32::from(casts(friend)),
            EffectKind::Quality(_) if !effect.kind.is_kindly() => -share(3),
            EffectKind::Reduction(it) => share(6 * it.amount),
            EffectKind::Resist { types, .. } => {
                let threatens =
                    |kind: &EffectKind| matches!(kind, EffectKind::Damage(_, Some(it)) if types.contains(it));
                share(if friend.enemies().any(|it| it.creature().magic.effects().any(threatens)) { 40 } else { 0 })
            }
            EffectKind::Quality(Quality::Levitating) => {
                let can_shoot = super::tactics::flight::can_shoot;
                let is_safe = friend.enemies().all(|it| it.fly_speed().0 == 0 && !can_shoot(it));
                share(80 * i32::from(is_safe && can_shoot(friend) && friend.map().ceiling.is_none()))
            }
            EffectKind::Quality(Quality::WalksOnWater) => {
                share(60 * i32::from(friend.is_afloat() && !friend.has_swim_speed()))
            }
            EffectKind::Quality(Quality::TripleJumps) => {
                let is_cut_off =
                    || friend.way_to(crate::grid::Feet(200), |it| friend.harm_from(it).is_some()).is_none();
                share(60 * i32::from(friend.clock().quiet_rounds() > 0 && is_cut_off()))
            }
            EffectKind::Quality(Quality::MirrorImages) => share(60),
            &EffectKind::KeepsOut(most) => {
                let is_lesser = |it: &crate::content::Power| {
                    crate::rules::places::dispelling::is_a_spell(it) && it.spell.level <= most
                };
                let casts = |foe: Fighter| foe.powers_left().any(|(_, it)| is_lesser(it) && !it.spell.is_kindly());
                share(60 * i32::from(friend.enemies().any(casts)))
            }
            EffectKind::Grant(inner, _) if inner.bars() => share(
                60 * friend
                    .enemies()
                    .filter(|&it| is_a_brawler(it) && it.meets(&inner.only, Some(friend)))
                    .take(3)
                    .count() as i32,
            ),
            EffectKind::Quality(Quality::DeathWard) => {
                share(if friend.pools().outer.is_some_and(|it| 2 * it.now < it.max) { 60 } else { 10 })
            }
            EffectKind::Quality(Quality::SpellImmunity) => {
                let is_harmful = |it: &Spell| !it.is_kindly() && (1..=spell.level).contains(&it.level);
                let casts =
                    |it: Fighter| it.powers_left().any(|(_, it)| it.origin == Origin::Spell && is_harmful(&it.spell));
                share(40 * i32::from(friend.enemies().any(casts)))
            }
            EffectKind::Quality(Quality::SpectralHand) => {
                let is_carried = |it: &Spell| it.shape == Shape::Touch && it.level <= 4 && !it.is_kindly();
                share(60 * i32::from(friend.powers_left().any(|(_, it)| is_carried(&it.spell))))
            }
            EffectKind::Quality(Quality::SharesWithSource) if friend.id != self.me.id => share(60),
            EffectKind::Quality(Quality::StaysInvisible) => share(60),
            EffectKind::Quality(Quality::SeesInvisible) if friend.enemies().any(Fighter::is_invisible) => share(80),
            EffectKind::Quality(Quality::SeesInvisible | Quality::SeesInDarkness) if !friend.is_in_the_dark() => 0,
            EffectKind::Quality(Quality::FeatherFall) if !friend.is_flying() => 0,
            EffectKind::Quality(Quality::BreathesWater) if !friend.has_deep_water() => 0,
            EffectKind::Immune(all) => share(all.iter().map(|&it| threat_of(friend, it)).max().unwrap_or(0)),
            EffectKind::Quality(_) | EffectKind::StrikesAs(_) => share(3),
            EffectKind::Grant(inner, _) if inner.shape == Shape::Caster => {
                let apt = |enemy: Fighter| enemy.meets(&inner.only, Some(friend));
                let all = inner.effects.iter().map(|it| self.aid(spell, it));
                if inner.when != Occasion::Always || friend.enemies().any(apt) { all.sum() } else { 0 }
            }
            EffectKind::Grant(inner, _) if inner.when == Occasion::Always => {
                2 * inner.effects.iter().map(|it| self.aid(spell, it)).sum::<Score>()
            }
            // It falls on its enemies, for about every other turn.
            EffectKind::Grant(inner, _) => {
                let first = friend.enemies().next().map_or(0, |foe| self.turned_on(foe).whole(inner));
                first.max(self.on_enemies_round(inner)) * self.turns(spell, effect) / 2
            }
            EffectKind::Then(inner) if inner.whom == Whom::Enemies => self.on_enemies_round(inner),
            EffectKind::Then(_) | EffectKind::OneOf(_) => {
                let all = effect.kind.inner();
                let each = all.iter().flat_map(|inner| inner.effects.iter().map(|it| self.aid(inner, it)));
                each.sum::<Score>() / all.len() as i32
            }
            _ => 0,
        }
    }
}

/// An enemy beside it would know where to strike, and in a fight that has gone quiet there is nothing to hide from.
fn could_vanish(who: Fighter) -> bool {
    !who.is_in_the_dark()
        && who.clock().quiet_rounds() < super::survey::PATIENCE
        && who.enemies().all(|it| it.place().distance(who.place()) > crate::grid::Feet::SQUARE)
}

/// In percent of an attack, each round that it carries darkness about.
fn gain_from_darkness(who: Fighter) -> i32 {
    let is_blinded = |it: Fighter| {
        let senses = it.senses();
        senses.blindsight.max(senses.truesight).0 == 0 && !senses.sees_in_darkness
    };
    let (theirs, ours) =
        (who.enemies().filter(|&it| is_blinded(it)), who.allies().chain([who]).filter(|&it| is_blinded(it)));
    let each = match who.rules().optics().shroud.1 {
        _ if who.is_in_the_dark() || who.clock().quiet_rounds() >= super::survey::PATIENCE => 0,
        Light::Dark if is_blinded(who) => 0,
        Light::Dark => 50,
        _ => 15,
    };
    each * (theirs.count() as i32 - ours.count() as i32).clamp(0, 3)
}

/// In percent of an attack, each round: what it gains by being proof against this.
fn threat_of(who: Fighter, what: Immunity) -> i32 {
    let has_it = |enemy: Fighter| enemy.creature().magic.numbered().any(|(_, it)| it.spell.descriptor == Some(what));
    // A venom or a paralysing touch can be a key of the weapon.
    let has_fangs = |enemy: Fighter| enemy.arms().any(|(_, it)| matches!(it.grip, Grip::Natural { .. }));
    match what {
        _ if who.enemies().any(has_it) => 20,
        Immunity::CriticalHits | Immunity::Flanking | Immunity::Magic => 3,
        Immunity::Poison | Immunity::Paralysis if who.enemies().any(has_fangs) => 3,
        _ => 0,
    }
}

fn casts(who: Fighter) -> bool {
    who.powers_left().any(|(_, it)| matches!(it.origin, Origin::Spell | Origin::SpellLike))
}

/// It fights hand to hand, and well.
fn is_a_brawler(who: Fighter) -> bool {
    let melee = who.rules().weapon(who).is_some_and(|weapon| who.weapon(weapon).missile.is_none());
    melee && who.talents().brawls
}

/// What one point of a bonus is worth, in percent of one of the creature's attacks.
fn per_point(who: Fighter, affects: Affects) -> i32 {
    match affects {
        Affects::ExtraAttacks if is_a_brawler(who) => 40,
        Affects::Attack | Affects::Damage => 9,
        Affects::Ability(Ability::Strength) if is_a_brawler(who) => 10,
        Affects::Armor if who.talents().is_unarmored => 10,
        Affects::Defense | Affects::Dodge | Affects::NaturalArmor | Affects::Shield => 6,
        Affects::Ability(Ability::Dexterity | Ability::Constitution) | Affects::Saves | Affects::FastHealing => 3,
        Affects::SpellDc if casts(who) => 6,
        Affects::Ability(it) if it == who.creature().magic.ability && casts(who) => 3,
        Affects::CasterLevel if casts(who) => 3,
        Affects::SpellResistance if who.enemies().any(casts) => 3,
        Affects::Save(_) | Affects::Ability(Ability::Wisdom) | Affects::MissChance => 1,
        _ => 0,
    }
}
