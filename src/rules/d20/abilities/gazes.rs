//! `gazes`: meeting a creature's eyes, and looking away.

use crate::rules::d20::prelude::*;

pub const AVERT: &OwnPrompt = &OwnPrompt {
    key: "avert-eyes",
    title: "look away from {target}?",
    stakes: "Looking away escapes its gaze half the time, but one attack on it in five then misses.\n\
             The save is {0} against DC {1}. The choice stands until your next turn.",
    decided_by: &[Decider::DROPS_YOU, Decider::HURTS_YOU],
    yes: "Look away",
    no: "Face it",
    assumed: ["faces the gaze", "looks away from the gaze"],
    is_usual: false,
};

pub const SHUT: &OwnPrompt = &OwnPrompt {
    key: "shut-eyes",
    title: "shut your eyes?",
    stakes: "That is proof against any gaze, but you are blind until your next turn.\n\
             The save is {0} against DC {1}.",
    yes: "Shut them",
    no: "Keep them open",
    assumed: ["keeps its eyes open", "shuts its eyes"],
    ..*AVERT
};

/// What one that looks away has to put up with, against a creature with a gaze.
pub const MISS_CHANCE: i32 = 20;

/// The dangers, in percent of a turn's worth, from which it is worth looking away and worth going blind.
const WORTH_AVERTING: i32 = 40;
const WORTH_SHUTTING: i32 = 100;

/// As its turn starts, it chooses what to do with its eyes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Faces(CreatureId);

/// A gaze has been turned on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Meets(pub Reaches);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(faces).on(meets);
}

/// The gazes of its enemies that could fall on it where it stands.
fn threats(who: Fighter<'_>) -> impl Iterator<Item = Caster<'_>> {
    let passive =
        occasions::around(who).filter(move |it| who.borne(it.borne).spell.gaze && !it.targets(who).is_empty());
    let passive = passive.map(move |it| Caster::borne_by(who.other(it.bearer), it.borne));
    let chosen = who
        .enemies()
        .flat_map(|it| it.powers().filter(|(_, power)| power.spell.gaze).map(move |(spell, _)| Caster::new(it, spell)));
    let reaches = move |it: &Caster| {
        uses::left(it.fighter, it.id) != Some(0)
            && caster::is_in_range(it.fighter, it.id, who.footprint())
            && resisting::proof(*it, who).is_none()
            && !tally::spares(it.borne(), who)
    };
    passive.chain(chosen.filter(reaches)).filter(move |it| it.bearer.is_enemy(who))
}

/// Call as its turn starts, before any gaze falls on it.
pub fn face(who: Fighter, flow: &mut Flow) {
    if who.has_magic() && threats(who).next().is_some() {
        flow.then(Faces(who.id));
    }
}

/// Being put out of the fight is taken to cost three turns, and anything less one.
fn turns_lost(spell: &Spell) -> i32 {
    use Status::*;
    let cost = |effect: &SpellEffect| match effect.kind {
        EffectKind::Slay | EffectKind::Form { .. } => 3,
        EffectKind::Condition(Petrified | Paralyzed | Asleep | Unconscious | Charmed | Dominated | Confused) => 3,
        EffectKind::Condition(Frightened | Panicked | Cowering | Stunned) => 2,
        _ => effect.kind.inner().iter().map(|inner| turns_lost(inner)).max().unwrap_or(1),
    };
    spell.effects.iter().map(cost).max().unwrap_or(0)
}

fn faces(In(Faces(who)): In<Faces>, mut fight: FightMut<(Affliction, Stance)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let save = |gaze: &Caster| resisting::save(*gaze, fighter, false);
    let danger = |gaze: &Caster| save(gaze).map_or(100, |save| 100 - save.chance()) * turns_lost(gaze.spell);
    let Some(worst) = threats(fighter).max_by_key(danger).filter(|_| D20.can_act(fighter)) else { return Ok(()) };
    // One that is also an action counts once, since its bearer has other things to do.
    let is_aimed = |gaze: &Caster| gaze.spell.when.is_chosen() && gaze.spell.shape == Shape::Target;
    let mut each = Vec::from_iter(threats(fighter).map(|gaze| (gaze.bearer.id, danger(&gaze), is_aimed(&gaze))));
    each.sort_unstable();
    each.dedup_by_key(|it| (it.0, it.1));
    // One that is only ever turned on one creature may be turned on a friend instead.
    let side = 1 + fighter.allies().count() as i32;
    let danger: i32 = each.iter().map(|&(_, danger, is_aimed)| if is_aimed { danger / side } else { danger }).sum();

    let (bonus, dc) = save(&worst).map_or((0, 0), |save| (save.bonus.total(), save.dc()));
    let offer = |words: &'static OwnPrompt, from| {
        words.about(Some(worst.bearer.id), &[Blank::Bonus(bonus), Blank::Number(dc)], danger >= from)
    };
    // The odds of one answer take the advice on the next, so those of looking away must not be followed by advice to shut them.
    let (avert, shut, is_dire) = (offer(AVERT, WORTH_AVERTING), offer(SHUT, WORTH_SHUTTING), danger >= WORTH_SHUTTING);
    let shuts = is_dire && flow.prompt(who, shut)?;
    if !shuts && !flow.prompt(who, avert)? {
        return Ok(());
    }
    if shuts || !is_dire && flow.prompt(who, shut)? {
        flow.open("gazes", Happening::Note { who, text: "shuts its eyes" });
        let blind = Effect::status(Status::Blinded, who, Moment::after(fight.clock(), 1), "gazes");
        conditions::add(fight.lens(), &mut flow, who, blind);
    } else {
        flow.note("gazes", who, "looks away");
        fight.edit::<Stance>(who).averts = true;
    }
    Ok(())
}

/// In percent: that it meets the eyes of one that gazes at it. The gazer's friends know to look away.
pub fn exposure(gaze: Caster, victim: Fighter) -> i32 {
    if gaze.spell.gaze && (victim.get::<Stance>().averts || gaze.bearer.is_ally(victim)) { 50 } else { 100 }
}

/// Whether it is fighting this creature without looking at it.
pub fn looks_away_from(who: Fighter, target: Fighter) -> bool {
    who.has_magic()
        && who.get::<Stance>().averts
        && target.creature().magic.numbered().any(|(_, power)| power.spell.gaze)
}

fn meets(In(Meets(reaches)): In<Meets>, fight: Fight, mut flow: Flow) -> Asked {
    let (who, gaze) = (reaches.target.who, reaches.casting.read(&fight));
    let chance = exposure(gaze, fight.fighter(who));
    if chance < 100 && resisting::proof(gaze, fight.fighter(who)).is_none() {
        let (rolled, escapes) = flow.roll(who, "Looking away", Dice::new(1, 100), |total| total > chance)?;
        let outcome = if escapes { "avoids its eyes" } else { "catches its eye all the same" };
        flow.record("gazes", Happening::Rolls { who, purpose: "Looking away", rolled, outcome });
        if escapes {
            return Ok(());
        }
    }
    flow.then(reaches);
    Ok(())
}
