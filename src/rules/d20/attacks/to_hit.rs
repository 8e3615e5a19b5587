//! `critical` and `skillful-critical`: the attack roll itself, for weapons, spells and maneuvers alike.

use crate::rules::common::goals;
use crate::rules::d20::prelude::*;

pub struct AttackRoll {
    pub who: CreatureId,
    pub target: CreatureId,
    pub weapon: Option<WeaponId>,
    pub ranged: bool,
    pub bonus: Terms,
    /// The target's full defense.
    pub defense: Terms,
    /// For a touch attack, the defense that it has to hit.
    pub touch: Option<Terms>,
    /// The lowest face that threatens. `None` for an attack that deals no damage, and so is never critical.
    pub threat: Option<i32>,
}

/// An attack roll has been made, which uses up whatever was good for only one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Spend(CreatureId, CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(spend);
}

impl AttackRoll {
    /// Rolls and records it as the cause of what follows. `None` is a miss.
    pub fn roll(self, mut fight: Lens<Clock>, flow: &mut Flow) -> Asked<Option<Landing>> {
        let AttackRoll { who, target, weapon, ranged, bonus, defense: full, touch, threat } = self;
        let victim = fight.fighter(target);
        let threat = threat.filter(|_| !scores::is_immune(victim, Immunity::CriticalHits));
        if !wards::dares(victim.other(who), victim, flow)? {
            return Ok(None);
        }
        let double = wards::draw(victim.other(who), victim, flow)?;
        let (touch, threat) =
            if double.is_some() { (Some(wards::defense_of_a_double(victim)), None) } else { (touch, threat) };
        let skillful = victim.options().d20().skillful_criticals;
        let protection = armor::in_force(victim).map(|armor| armor.critical_protection);
        let concealment = senses::MissChance::of(victim.other(who), victim.other(who).footprint(), victim, ranged);
        let spends =
            [victim.other(who), victim].iter().any(|&it| effects::all(it).iter().any(|effect| effect.one_attack));

        // Skillful criticals would come far too easily against touch defense.
        let defense = touch.unwrap_or_else(|| full.clone());
        let vitals = if skillful { full } else { defense.clone() };
        let (needs, to_confirm) = (defense.total() - bonus.total(), vitals.total() - bonus.total());
        let critical = |die: i32| Landing::Critical { finds_gap: protection.is_some_and(|by| die - to_confirm >= by) };

        let (rolled, (mut result, mut landing)) = flow.roll(who, "Attack", Dice::D20, |die| match threat {
            _ if !beats(die, needs) => (AttackResult::Miss, Landing::Ordinary),
            Some(_) if skillful && die - to_confirm >= 20 => (AttackResult::Critical, critical(die)),
            Some(threat) if die >= threat => (AttackResult::Threat, Landing::Ordinary),
            _ => (AttackResult::Hit, Landing::Ordinary),
        })?;
        let mut told = Vec::new();
        if result != AttackResult::Miss
            && let Some(chance) = concealment.filter(|_| double.is_none())
            && !chance.roll(flow, who, &mut told)?
        {
            result = AttackResult::Miss;
        }
        let confirming = (result == AttackResult::Threat).then(|| bonus.clone());
        let rule = if result == AttackResult::Critical { "skillful-critical" } else { "attack" };
        let (die, defense_roll) = (rolled.total(), false);
        flow.open(rule, Happening::Attacks { who, target, weapon, ranged, die, bonus, defense, result, defense_roll });
        told.into_iter().for_each(|roll| _ = flow.record("light", roll));

        if let Some(bonus) = confirming {
            let outcome = |die| if beats(die, to_confirm) { critical(die) } else { Landing::Ordinary };
            let (rolled, confirmation) = flow.roll(who, "Confirmation", Dice::D20, outcome)?;
            let (die, confirmed) = (rolled.total(), confirmation != Landing::Ordinary);
            flow.record("critical", Happening::Confirms { who, target, die, bonus, defense: vitals, confirmed });
            landing = confirmation;
        }
        note_hostility(fight.lens(), flow, who, target);
        let lands = result != AttackResult::Miss && double.is_none();
        if let Some(borne) = double.filter(|_| result != AttackResult::Miss) {
            flow.note("mirror-images", target, "loses a double, and is not touched");
            flow.then(resistance::Wear { who: target, borne, points: 1 });
        }
        if spends {
            flow.then(Spend(who, target));
        }
        Ok(lands.then_some(landing))
    }
}

fn spend(In(Spend(who, target)): In<Spend>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    use Affects::*;
    let guards = |it: &Effect| {
        matches!(it.change, Change::Modifier { affects: Defense | Dodge | NaturalArmor | Shield | MissChance, .. })
    };

    conditions::remove(fight.lens(), &mut flow, who, |it| it.one_attack && !guards(it));
    conditions::remove(fight.lens(), &mut flow, target, |it| it.one_attack && guards(it));
}

/// Call for every attack, maneuver or harmful spell, whether or not it lands. It breaks a charm and ends a peace.
pub fn note_hostility(mut fight: Lens<Clock>, flow: &mut Flow, who: CreatureId, target: CreatureId) {
    minds::note_threat(fight.fighter(target), flow, fight.fighter(who));
    hiding::note_attack(fight.fighter(who), flow);
    conditions::note_attack(fight.fighter(who), flow);
    goals::note_attack(fight.lens(), flow, who, target);
}
