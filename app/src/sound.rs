//! The beeper: square-wave tones on the default sound device.

use std::{iter, num::NonZero, thread, time::Duration};

use crossbeam_channel::{Receiver, Sender};
use enterprise_engine::device::Tone;
use rodio::{DeviceSinkBuilder, SampleRate, Source, buffer::SamplesBuffer};

const SAMPLE_RATE: SampleRate = NonZero::new(48_000).unwrap();
const LOUDNESS: f32 = 0.07;
/// Each note fades in and out over this many samples, or it would click.
const FADE: f32 = 96.0;
/// An open stream costs CPU even in silence, so it is closed this long after the last tone.
const LINGER: Duration = Duration::from_secs(3);
/// Between two tones, so that they are heard as two.
const PAUSE: Duration = Duration::from_millis(30);
/// A tone with this many waiting behind it is dropped, so that the sound never trails far behind the presses.
const BACKLOG: usize = 4;

/// Plays tones one after another on a thread of its own. Without a sound device it is silent.
pub(crate) struct Speaker(Sender<Tone>);

impl Speaker {
    pub(crate) fn start() -> Self {
        let (sender, tones) = crossbeam_channel::unbounded();
        thread::spawn(move || {
            while let Ok(first) = tones.recv() {
                if play_until_quiet(first, &tones).is_err() {
                    // ALSA complains on stderr at each attempt, so look for a device only now and then.
                    thread::sleep(Duration::from_secs(60));
                    tones.try_iter().for_each(drop);
                }
            }
        });
        Self(sender)
    }

    pub(crate) fn play(&self, tone: Tone) {
        // The thread can only be gone if the sound driver has panicked, and then play goes on in silence.
        self.0.send(tone).ok();
    }
}

fn play_until_quiet(first: Tone, tones: &Receiver<Tone>) -> Result<(), rodio::DeviceSinkError> {
    let mut sink = DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);
    for tone in until_quiet(first, tones) {
        if tones.len() < BACKLOG {
            let sound = SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, samples(tone));
            let length = sound.total_duration().unwrap_or_default();
            sink.mixer().add(sound);
            thread::sleep(length + PAUSE);
        }
    }
    Ok(())
}

fn until_quiet(first: Tone, tones: &Receiver<Tone>) -> impl Iterator<Item = Tone> {
    iter::once(first).chain(iter::from_fn(|| tones.recv_timeout(LINGER).ok()))
}

/// A tone's notes, as hertz and milliseconds.
const fn notes(tone: Tone) -> &'static [(u32, u32)] {
    match tone {
        Tone::Start => &[(784, 70), (1047, 70), (1568, 110)],
        Tone::Press => &[(1568, 35)],
        Tone::Move => &[(1319, 70), (1760, 90)],
        Tone::Error => &[(220, 220)],
        Tone::End => &[(1568, 130), (1319, 130), (1047, 130), (784, 280)],
    }
}

fn samples(tone: Tone) -> Vec<f32> {
    let rate = SAMPLE_RATE.get();
    let note = |&(hertz, millis): &(u32, u32)| {
        let length = rate * millis / 1000;
        (0..length).map(move |index| {
            let high = (index * hertz * 2 / rate).is_multiple_of(2);
            let envelope = (index.min(length - 1 - index) as f32 / FADE).min(1.0);
            envelope * if high { LOUDNESS } else { -LOUDNESS }
        })
    };
    notes(tone).iter().flat_map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_is_played_without_waiting_for_the_next() {
        let (sender, tones) = crossbeam_channel::unbounded();
        sender.send(Tone::Move).unwrap();
        assert_eq!(until_quiet(Tone::Press, &tones).next(), Some(Tone::Press));
        assert_eq!(tones.len(), 1);
    }

    #[test]
    fn the_error_tone_is_a_square_wave_of_220_hertz_that_starts_and_ends_in_silence() {
        let wave = samples(Tone::Error);
        let seconds = wave.len() as f32 / SAMPLE_RATE.get() as f32;
        let cycles = wave.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count();
        assert!((cycles as f32 / seconds - 220.0).abs() < 5.0, "{cycles} cycles in {seconds} s");
        assert!(wave[100..wave.len() - 100].iter().all(|sample| sample.abs() == LOUDNESS));
        assert_eq!([wave[0], wave[wave.len() - 1]], [0.0, 0.0]);
    }
}
