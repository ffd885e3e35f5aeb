//! Which random sequences a run tries. The tests of the C entry points share this file.

/// `GLCLASSIC_SEEDS=100..200` tries others.
pub fn seeds(usual: std::ops::Range<u64>) -> std::ops::Range<u64> {
    let given = std::env::var("GLCLASSIC_SEEDS").ok().map(|range| {
        let (first, end) = range.split_once("..").expect("GLCLASSIC_SEEDS is a range");
        first.parse().unwrap()..end.parse().unwrap()
    });
    given.unwrap_or(usual)
}
