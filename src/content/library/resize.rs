//! The same creature or weapon at another size.

use crate::content::{ByRules, Creature, Library, Size, Weapon};
use crate::dice::Dice;
use crate::grid::Feet;

impl Weapon {
    /// That many sizes larger, or smaller if negative, by the SRD's tables of damage.
    #[must_use]
    pub fn resized(&self, steps: i32) -> Weapon {
        // Only `d20` has them.
        let steps = if matches!(self.sheet, ByRules::D20(_)) { steps } else { 0 };
        let step = if steps > 0 { larger } else { smaller };
        Weapon { damage: (0..steps.abs()).fold(self.damage, |dice, _| step(dice)), ..self.clone() }
    }
}

impl Creature {
    /// With the space, reach and weapon dice of another size, and the same abilities.
    pub(in crate::content) fn resized_with(&self, size: Size, library: &Library) -> Creature {
        // The tables cannot be walked back: 2d8 is a Large 1d10, yet one size below 2d8 is 2d6.
        // So an ordinary weapon is made anew from its Medium entry.
        let resize = |weapon: &Weapon| match library.shelf().weapons.get(&weapon.kind) {
            Some(medium) if medium.resized(self.size.steps()).damage == weapon.damage => {
                Weapon { damage: medium.resized(size.steps()).damage, ..weapon.clone() }
            }
            _ => weapon.resized(size.steps() - self.size.steps()),
        };
        let unusual_reach = self.reach - self.size.reach(self.tall);
        let mut resized =
            Creature { size, reach: (size.reach(self.tall) + unusual_reach).max(Feet(0)), ..self.clone() };
        // The other rulesets give each creature its own dice.
        if let ByRules::D20(sheet) = &mut resized.sheet {
            resized.weapons = self.weapons.iter().map(resize).collect();
            // Anyone else's hit points are before size, which the rules apply.
            if sheet.published {
                let scaled = sheet.hit_points * size.multiplier_in_eighths() / self.size.multiplier_in_eighths();
                sheet.hit_points = scaled.max(1);
            }
        }
        resized
    }
}

fn larger(dice: Dice) -> Dice {
    let (count, sides) = match (dice.count, dice.sides) {
        (0, _) if dice.plus == 1 => return Dice::new(1, 2),
        (0, _) => return dice,
        (1, sides @ 1..=3) => (1, sides + 1),
        (1, 4 | 5) => (1, 6),
        (1, 6 | 7) => (1, 8),
        (1, 8) | (2, 4) => (2, 6),
        (1, 10) => (2, 8),
        (1, 12) => (3, 6),
        (2, 10) => (4, 8),
        // Past the tables the count doubles every second size: 2, 3, 4, 6, 8, 12.
        (count, sides) if count % 3 == 0 => (count / 3 * 4, sides),
        (count, sides) => (count + count.div_ceil(2), sides),
    };
    Dice { count: count.min(Dice::MAX_COUNT), sides, ..dice }
}

fn smaller(dice: Dice) -> Dice {
    let (count, sides) = match (dice.count, dice.sides) {
        (0, _) => return dice,
        (1, 1 | 2) => return Dice::constant(dice.plus + 1),
        (1, sides @ 3..=5) => (1, sides - 1),
        (1, sides) => (1, sides - 2),
        (2, 4) => (1, 6),
        (2, 6) => (1, 10),
        (2, sides @ (8 | 10)) => (2, sides - 2),
        (count, sides) if count % 3 == 0 => (count / 3 * 2, sides),
        (count, sides) => (count * 3 / 4, sides),
    };
    Dice { count, sides, ..dice }
}
