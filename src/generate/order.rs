//! Sampling without replacement.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 6;

/// A seeded permutation of `0..len` that needs no memory and can be read in any order, so threads
/// share it freely. It is a Feistel network keyed by ChaCha8. rand's own `shuffle` needs
/// the whole list in memory.
pub struct Order {
    len: u64,
    /// The network works on numbers of twice this many bits, as a left and a right half.
    half_bits: u32,
    /// A random word for each round.
    keys: [u64; ROUNDS],
}

impl Order {
    /// With one seed, each `order_number` gives another permutation.
    pub fn new(len: u64, seed: u64, order_number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&order_number.to_le_bytes());
        let mut random = ChaCha8Rng::from_seed(key);
        let half_bits = len.next_power_of_two().ilog2().div_ceil(2).max(2);
        Self { len, half_bits, keys: std::array::from_fn(|_| random.next_u64()) }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn nth(&self, index: u64) -> u64 {
        // The network permutes all the numbers below a power of four, which may be above `len`. Scrambling again until
        // the value is below `len` still gives each index a value of its own.
        let mut value = self.scramble(index);
        while value >= self.len {
            value = self.scramble(value);
        }
        value
    }

    fn scramble(&self, value: u64) -> u64 {
        let mask = (1 << self.half_bits) - 1;
        let mut left = value >> self.half_bits;
        let mut right = value & mask;
        for key in &self.keys {
            left ^= spread(right ^ key) >> (u64::BITS - self.half_bits);
            std::mem::swap(&mut left, &mut right);
        }
        left << self.half_bits | right
    }
}

/// Spreads every bit of a word over its high bits.
fn spread(word: u64) -> u64 {
    let word = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_index_comes_once() {
        for len in [1, 2, 3, 16, 17, 1000] {
            let order = Order::new(len, 7, 0);
            let mut seen: Vec<u64> = (0..len).map(|index| order.nth(index)).collect();
            seen.sort_unstable();
            assert_eq!(seen, (0..len).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_first_draw_is_even_over_seeds() {
        let mut counts = [0; 10];
        for seed in 0..10_000 {
            counts[Order::new(10, seed, 0).nth(0) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
