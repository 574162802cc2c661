//! Exact odds for any fight.
