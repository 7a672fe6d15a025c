//! The slide switch (rules 1, 25 and 26).

use super::{
    Device, Mode, Power, Settings, Tone, display::Display, factory_test::FactoryTest, foresight::Foresight,
    set_up::SetUp, table::Table, thinking::Thinking,
};

impl Device {
    pub(super) fn switch_to(&mut self, power: Power) {
        match (std::mem::replace(&mut self.power, power), power) {
            (Power::On | Power::Save, Power::Off) => self.forget(),
            (Power::Off, Power::On) => self.sound(Tone::Start),
            (Power::On, Power::Save) => self.let_go(),
            (Power::Save, Power::On) => self.start_timers(),
            _ => {}
        }
    }

    /// Starts afresh whatever was running when the state was saved.
    pub(super) fn start_timers(&mut self) {
        match &mut self.mode {
            Mode::Thinking(_) => self.mode = Mode::Thinking(Thinking::new(self.start_job(self.task(), None))),
            Mode::SettingUp(SetUp { test: Some(FactoryTest::Sweep { since }), .. }) => *since = self.now.elapsed,
            _ => {}
        }
        self.resume_clock_if_thinking();
    }

    /// Drops what belongs to the moment, which is all that is not stored.
    fn let_go(&mut self) {
        self.pause_clock();
        self.remark = None;
        self.display.take_if(|display| {
            matches!(display, Display::AwaitingHint | Display::Hint { .. } | Display::Castled { .. })
        });
        if let Mode::Entering(entering) = &mut self.mode {
            entering.foresight = Foresight::Idle;
        }
    }

    fn forget(&mut self) {
        let Settings { level, sound, .. } = Settings::default();
        self.settings = Settings { level, sound, ..self.settings };
        self.playing_level = level;
        self.begin_input();
        self.replace_table(Table::default());
    }
}
