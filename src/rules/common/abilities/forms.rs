//! `forms`: a creature takes another body. Each ruleset says what becomes of its pools and its gear.

use crate::rules::common::growing;
use crate::rules::common::prelude::*;

/// It takes the form with this number, of which 0 is its own. The ruleset's system calls [`put_on`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reshapes(pub CreatureId, pub u8);

/// The number of the form, if it can take it where it stands.
pub fn can_take(who: Fighter, kind: &str, keeps_mind: bool) -> Result<u8, Refusal> {
    require(!who.creature().is_of_kind(kind), "It has that form already.")?;
    let is_it = |(number, form): &(u8, &Form)| {
        form.creature.is_of_kind(kind) && (*number == 0 || form.keeps_mind == keeps_mind)
    };
    let (number, form) = (0..).zip(who.forms()).find(is_it).ok_or(Refusal("It cannot take that form."))?;
    let size = form.creature.size;
    require(size <= who.size() || growing::space(who, size).is_some(), "There is no room for that form.")?;
    Ok(number)
}

/// The same, with a word in the log if it cannot.
pub fn try_to_take(who: Fighter, flow: &mut Flow, kind: &str, keeps_mind: bool) -> Option<u8> {
    can_take(who, kind, keeps_mind).inspect_err(|_| flow.note("forms", who.id, "cannot take that form here")).ok()
}

/// Its own form comes back even where there is no room for it, and it is then squeezed.
pub fn put_on(mut fight: Lens<Position>, flow: &mut Flow, who: CreatureId, form: u8) {
    let fighter = fight.fighter(who);
    let (before, body) = (fighter.position(), &fighter.forms()[usize::from(form)].creature);
    let (size, name) = (body.size, crate::content::lasting(body.name.to_lowercase()));
    let cramped = Footprint { side: size.side().min(before.footprint.side), ..before.footprint };
    let footprint = fight.map().alighted(growing::nearest_space(fighter, size).unwrap_or(cramped));
    fight.move_to(who, footprint);
    fight.set(who, Position { size, form, ..fight.fighter(who).position() });
    flow.open(
        "forms",
        Happening::Transforms { who, was: before.form, form, name, at: footprint.at, side: footprint.side },
    );
    if before.footprint.height != footprint.height {
        flow.record("forms", Happening::steps(who, footprint, footprint));
    }
    if fight.has_fliers() {
        flow.then(Settle);
    }
}
