//! What a creature may do, why not, and how each action starts. People, opponents and tests all ask here.
//!
//! Verbs come in families, a file each. To add one, write its [`Family`] and its system, and name it in the lists below.

use crate::battle::water::{DIVE, SURFACE};
use crate::rules::common::abilities::roaming::{self, Roaming};
use crate::rules::common::places::breaking;
use crate::rules::common::turns::Perform;
use crate::rules::common::verbs::announce;
use crate::rules::common::water::Dives;
use crate::rules::d20::prelude::*;

impl Families for D20 {
    type Cost = Cost;
    const ALL: &[&dyn Family<Cost>] = &[
        &moves::Moves,
        &Dives,
        &Roaming,
        &strikes::Strikes,
        &casting::Casts,
        &appeals::Appeals,
        &waits::Waits,
        &family::Maneuvers,
        &hindrance::Riddances,
        &stanching::Stanching,
        &style::Styles,
        &lurking::Lurks,
        &breaking::Hacks,
        // Ends with the verb that ends a turn.
        &chores::Chores,
    ];

    fn family(verb: Verb) -> Option<&'static dyn Family<Cost>> {
        Some(family(verb))
    }
}

fn family(verb: Verb) -> &'static dyn Family<Cost> {
    match verb {
        Verb::Move(_) | Verb::Charge(_) | Verb::Own(SPRING_ATTACK, _) => &moves::Moves,
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Own(DEFENSIVELY, _) => &strikes::Strikes,
        Verb::Cast(_) => &casting::Casts,
        Verb::Own(appeals::WAKE | appeals::ORDER | appeals::DISMISS, _) => &appeals::Appeals,
        Verb::Own(stanching::STANCH, _) => &stanching::Stanching,
        Verb::Own(DIVE | SURFACE, _) => &Dives,
        Verb::Maneuver(_) => &family::Maneuvers,
        Verb::Choose { .. } | Verb::Own(RAGE | POWER_ATTACK | EXPERTISE | MANYSHOT | SKIP_EXTRA | TAKE_EXTRA, _) => {
            &style::Styles
        }
        Verb::Guard | Verb::Ready(_) | Verb::TotalDefense => &waits::Waits,
        Verb::Delay | Verb::Own(TUMBLE_DEFENSE | DODGE, _) => &waits::Waits,
        Verb::SlipBonds | Verb::DropBurden => &hindrance::Riddances,
        Verb::StandUp | Verb::DropProne | Verb::Wield(_) | Verb::Reload => &chores::Chores,
        Verb::Own(..) if roaming::has(verb) => &Roaming,
        Verb::Own(..) if breaking::has(verb) => &breaking::Hacks,
        Verb::Own(..) if lurking::has(verb) => &lurking::Lurks,
        Verb::UseDoor | Verb::EndTurn | Verb::Own(..) => &chores::Chores,
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform);
}

pub fn profile(who: Fighter, verb: Verb) -> Profile {
    family(verb).profile(who, verb)
}

impl Legality for D20 {
    fn can_act(&self, who: Fighter) -> bool {
        can_act(who) && !timing::is_surprised(who) && !timing::is_delaying(who) && !long_fall::is_falling(who)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        if who.position().away {
            roaming::allows(who, verb)?;
        } else {
            require(who.is_active(), "It is out of the fight.")?;
            require(can_act(who), "It cannot act.")?;
        }
        clinch::allows(who, verb)?;
        trample::allows(who, verb)?;
        let is_spare = |id: WeaponId| id.fits(who) && who.weapon(id).spare;
        let named = if let Verb::Ready(Plan::FullAttack(id) | Plan::Charge(id)) | Verb::Wield(id) = verb {
            Some(id)
        } else {
            verb.weapon()
        };
        require(!named.is_some_and(is_spare), "That weapon is used only when an ability calls for it.")?;
        let cost = profile(who, verb).cost;
        restraints::allows(who, verb, cost)?;
        actions::can_pay(who, cost)?;
        family(verb).available(who, verb)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        aim::affected(who, action)
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        uses::left(who, spell)
    }

    fn division(&self, who: Fighter, verb: Verb) -> Option<Division> {
        let Verb::Cast(spell) = verb else { return None };
        aim::division(Caster::new(who, spell))
    }

    fn charmer(&self, who: Fighter) -> Option<CreatureId> {
        minds::source_of(who, Status::Charmed)
    }
}

/// Announces an action and pays for it. A move then starts, and anything else goes to its family's system.
fn perform(In(Perform(who, action)): In<Perform>, mut fight: FightMut<walk::SettingOff>, mut flow: Flow) {
    let (fighter, verb) = (fight.fighter(who), action.verb);
    let (Profile { cost, rule, .. }, walk) = (profile(fighter, verb), walk::Walk::of(fighter, &action));
    let trained = fighter.creature().d20().base_attack >= 1 && cost == Cost::Move;
    announce(&mut flow, who, &action, rule, walk.as_ref().and_then(|walk| walk.path.last().copied()));

    cliffs::before(fight.lens(), &mut flow, who, verb);
    actions::pay(fight.lens(), who, cost);
    if cost == Cost::Standard && fight.fighter(who).get::<Actions>().flyby.is_some() {
        feats::break_move(fight.lens(), who, verb);
    }
    let actions = fight.edit::<Actions>(who);
    actions.flyby.take_if(|_| cost == Cost::Move);
    actions.paired = match verb {
        Verb::Move(Gait::Walk | Gait::Fly) if trained => Some(Paired::Draw),
        Verb::Wield(_) if trained => Some(Paired::Walk),
        _ => None,
    };
    match walk.filter(|_| !matches!(verb, Verb::Maneuver(_))) {
        Some(walk) => {
            actions.footwork = if verb == Verb::Move(Gait::Adjust) { Footwork::Adjusted } else { Footwork::Moved };
            walk::set_off(fight.lens(), &mut flow, walk, &action);
        }
        None => family(verb).queue(&mut flow, who, action),
    }
}
