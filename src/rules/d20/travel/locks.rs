//! `locks`: Open Lock, and what `max-dex` makes of gauntlets.

use crate::content::Lock;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};

/// With 1 for bare hands.
pub const PICK: &Task = &Task { group: "The door", id: "pick-lock", rule: "locks", hours: 1 };

/// In percent: the least chance that is worth an hour.
const WORTH_TRYING: i32 = 25;

fn lock(party: &Party) -> Option<Lock> {
    party.stop().filter(|_| party.is_barred)?.lock
}

fn is_bare(deed: Deed) -> bool {
    deed.with[0] == 1
}

fn test(who: Fighter, lock: Lock, is_bare: bool) -> Test {
    Test::new(who, "Open Lock", scores::open_lock(who, is_bare), Terms::of("the lock", lock.dc))
}

/// What turns a needle, as a negative term.
fn protection(who: Fighter, is_bare: bool) -> Terms {
    armor::reduction(who, who, DamageKinds::default(), is_bare).terms
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let trained = party.able().filter(|one| lock(party).is_some() && one.creature().d20().open_lock > Some(0));
    trained.flat_map(|one| {
        let ways = u8::from(one.creature().d20().armor.is_none())..=1;
        ways.map(move |is_bare| Deed { task: PICK, who: one.id, target: one.id, with: [is_bare, 0] })
    })
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let (who, lock) = (party.fighter(deed.who), lock(party).expect("a lock is picked only while it holds"));
    let (test, turned) = (test(who, lock, is_bare(deed)), -protection(who, is_bare(deed)).total());
    let odds = format!("{}% to open it: Open Lock {:+} against DC {}.", test.chance(), test.bonus.total(), lock.dc);
    let needle = lock.needle.map(|dice| {
        let less = if turned > 0 { format!(", less {turned} for the gauntlets") } else { String::new() };
        Risk::danger(format!("A failure springs a needle: {dice} wounds{less}."), PICK.rule)
    });
    let hands = match (who.creature().d20().armor.is_some(), is_bare(deed)) {
        (false, _) => "",
        (true, true) => ", gauntlets off",
        (true, false) => ", gauntlets on",
    };
    Offer {
        name: format!("Pick the lock{hands}"),
        risks: [Risk::fact(odds, "max-dex")].into_iter().chain(needle).collect(),
    }
}

pub fn perform(party: &mut Party, deed: Deed) {
    let (who, Some(lock)) = (deed.who, lock(party)) else { return };
    party.is_barred = party.play(|fight: Lens, flow| {
        let test = test(fight.fighter(who), lock, is_bare(deed));
        let holds = test.fails(flow, PICK.rule, ["the lock opens", "the lock holds"])?;
        if let Some(dice) = lock.needle.filter(|_| holds) {
            let terms = protection(fight.fighter(who), is_bare(deed));
            let (rolled, wounds) = flow.roll(who, "Needle", dice, |total| (total + terms.total()).max(0))?;
            flow.open(PICK.rule, Happening::Damage { who, rolled, terms });
            flow.then(Harm { wounds, source: Source::Impact, ..Harm::blow(who, 0, None) });
        }
        Ok(holds)
    });
}

/// The best chance, among those in which no needle could take half of the wounds that are left.
pub fn advice(party: &Party) -> Option<Deed> {
    let lock = lock(party)?;
    let chance = |deed: &Deed| test(party.fighter(deed.who), lock, is_bare(*deed)).chance();
    let is_safe = |deed: &Deed| {
        let who = party.fighter(deed.who);
        let worst = lock.needle.map_or(0, |dice| dice.most()) + protection(who, is_bare(*deed)).total();
        pools::of(who).inner.is_none_or(|wounds| 2 * worst <= wounds.now)
    };
    deeds(party)
        .filter(is_safe)
        .filter(|deed| chance(deed) >= WORTH_TRYING)
        .max_by_key(|deed| (chance(deed), !is_bare(*deed)))
}
