//! How a creature has chosen to fight: `power-attack`, `nonlethal` blows, `two-weapons`, and `rage`.

use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Styles;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform);
}

fn has_extra_attack(who: Fighter) -> bool {
    who.creature().has(&Feat::RapidShot) || who.weapons().any(|(_, weapon)| weapon.off_hand)
}

impl Family<Cost> for Styles {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (creature, style) = (who.creature(), who.get::<Style>());
        let mut choices = Vec::new();
        choices.extend((creature.d20().specials.rages > 0).then_some(Choice::Rage));
        if creature.has(&Feat::PowerAttack) {
            // Any number up to the base attack bonus is legal. These keep a giant's menu short.
            let most = creature.d20().base_attack as u8;
            let offered = |&points: &u8| points <= 4 || points == most || points.is_multiple_of(most.div_ceil(4));
            choices.extend((0..=most).filter(offered).map(Choice::PowerAttack));
        }
        choices.extend(has_extra_attack(who).then_some(Choice::Steady(!style.steady)));
        if weapons::melee(who).next().is_some() {
            choices.push(Choice::Nonlethal(!style.nonlethal));
        }
        verbs.extend(choices.into_iter().map(Verb::Choose));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile {
        let rule = match verb {
            Verb::Choose(Choice::PowerAttack(_)) => "power-attack",
            Verb::Choose(Choice::Nonlethal(_)) => "nonlethal",
            Verb::Choose(Choice::Steady(_)) => "two-weapons",
            _ => "rage",
        };
        Profile::new(Cost::Free, AimKind::Nothing, rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        const ALREADY: &str = "It is already fighting that way.";
        let (creature, style) = (who.creature(), who.get::<Style>());
        match verb {
            Verb::Choose(Choice::PowerAttack(points)) => {
                require(creature.has(&Feat::PowerAttack), "That needs the Power Attack feat.")?;
                require(i32::from(points) <= creature.d20().base_attack, "That is more than its base attack bonus.")?;
                require(points != style.power_attack, ALREADY)?;
                require(!style.attacked, "Power Attack is chosen before the turn's first attack.")
            }
            Verb::Choose(Choice::Nonlethal(on)) => require(on != style.nonlethal, ALREADY),
            Verb::Choose(Choice::Steady(on)) => {
                require(has_extra_attack(who), "It has no extra attack to leave out.")?;
                require(on != style.steady, ALREADY)
            }
            _ => {
                require(!effects::has(who, Status::Raging), "It is already raging.")?;
                require(creature.d20().specials.rages > 0, "It cannot rage.")?;
                require(style.rages_used == 0, "It can rage only once in a fight.")?;
                require(!effects::is_fatigued(who), "It is too tired to rage.")
            }
        }
    }

    fn can_aim(&self, _: Fighter, _: &Action) -> Result<(), Refusal> {
        Err(WRONG_AIM)
    }
}

fn perform(In(Does(_, who, action)): In<Does<Styles>>, mut fight: FightMut<(Affliction, Style)>, mut flow: Flow) {
    let style = fight.edit::<Style>(who);
    match action.verb {
        Verb::Choose(Choice::PowerAttack(points)) => style.power_attack = points,
        Verb::Choose(Choice::Nonlethal(on)) => style.nonlethal = on,
        Verb::Choose(Choice::Steady(on)) => style.steady = on,
        _ => {
            style.rages_used += 1;
            // Three rounds plus the Constitution modifier, which the rage itself raises by 2.
            let rounds = (3 + scores::modifier(fight.fighter(who), Ability::Constitution) + 2).max(1);
            let until = Moment::after(fight.clock(), rounds as u32);
            conditions::add(fight.lens(), &mut flow, who, Effect::status(Status::Raging, who, until, "rage"));
        }
    }
}
