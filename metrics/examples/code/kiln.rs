use std::fmt;

const MAX_CELSIUS: f32 = 1_280.0;

/// One step of a firing.
#[derive(Debug, Clone)]
pub enum Step {
    Ramp { to: f32, per_hour: f32 },
    Hold(u32),
    Vent,
}

pub struct Schedule<'a> {
    name: &'a str,
    steps: Vec<Step>,
}

impl Schedule<'_> {
    pub fn minutes(&self) -> Result<f32, String> {
        let mut now = 20.0;
        let mut total = 0.0;
        for step in &self.steps {
            match *step {
                Step::Ramp { to, .. } if to > MAX_CELSIUS => return Err(format!("{to} is too hot")),
                Step::Ramp { to, per_hour } => {
                    total += (to - now).abs() / per_hour * 60.0;
                    now = to;
                }
                Step::Hold(minutes) => total += minutes as f32,
                Step::Vent => total += 5.0, // the flap is slow
            }
        }
        Ok(total)
    }
}

impl fmt::Display for Schedule<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = self.steps.len();
        write!(out, "{} ({count} steps)", self.name)
    }
}
