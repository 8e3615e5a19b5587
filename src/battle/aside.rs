//! Rules that run outside any turn: those of the road and the camp.

use super::*;

impl Battle {
    /// Drops whatever is on the agenda, runs `rule`, and then all that it queues. `rule` may roll, but not prompt.
    pub fn aside<T>(
        &mut self,
        dice: &mut Generator,
        rule: impl FnOnce(&mut World) -> Flow<T>,
        mut accepts: impl FnMut(&Prompt) -> bool,
    ) -> T {
        self.table().start_afresh();
        self.table().dice = Some(dice.clone());
        let result = rule(&mut self.world).expect("with dice at hand, only a prompt would pause");
        self.table().carry_on();
        while let Some(question) = self.run(false) {
            let Question::Prompt(prompt) = question else { unreachable!("nobody has a turn, and dice are at hand") };
            self.table().give(Answer::Accept(accepts(&prompt)));
        }
        *dice = self.table().dice.take().expect("the dice were lent above");
        result
    }
}
