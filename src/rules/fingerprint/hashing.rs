//! Hashes, and arithmetic on them modulo a prime.

use smallvec::SmallVec;

const PRIME: u64 = (1 << 61) - 1;

pub type Hashes = SmallVec<[u64; 8]>;

/// What kind of thing is hashed, which keeps different things with the same parts apart.
#[derive(Clone, Copy)]
pub enum Tag {
    Variable = 1,
    Quotient,
    Remainder,
    Min,
    Max,
    Prime,
    NonNegative,
    Zero,
    Not,
    All,
    Any,
    Step,
    Entry,
    Game,
    Power,
    Choice,
    Owned,
    Plane,
}

/// The finaliser of SplitMix64.
fn scramble(z: u64) -> u64 {
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

pub fn hash(tag: Tag, parts: &[u64]) -> u64 {
    let mut state = scramble(tag as u64);
    for part in parts {
        state = scramble(state.rotate_left(23) ^ part);
    }
    state % PRIME
}

/// A hash that ignores order and repeats. A set of one member has that member's hash.
pub fn hash_unordered(tag: Tag, mut members: Hashes) -> u64 {
    members.sort_unstable();
    members.dedup();
    if let [only] = members[..] { only } else { hash(tag, &members) }
}

/// A whole number's hash, which is the number itself modulo the prime.
pub fn number(value: i64) -> u64 {
    value.rem_euclid(PRIME as i64) as u64
}

pub fn add(left: u64, right: u64) -> u64 {
    (left + right) % PRIME
}

pub fn subtract(left: u64, right: u64) -> u64 {
    add(left, PRIME - right)
}

pub fn multiply(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    // 2⁶¹ is 1 modulo `PRIME`, so the bits above the 61st are simply added to the rest.
    add(product as u64 & PRIME, (product >> 61) as u64)
}

/// The fixed random point that stands for a variable.
pub fn variable(index: usize) -> u64 {
    hash(Tag::Variable, &[index as u64])
}
