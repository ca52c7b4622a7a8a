//! Reviews, lessons, exercises and the study board.
