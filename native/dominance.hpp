// Drops the guesses that cannot be the only best one in a set, nor in any subset of it.
#pragma once

#include "problem.hpp"

namespace wordbits {

// A tile is idle if all the words agree on whether it is green and on how many of its letter they
// hold. If one guess has all the other tiles of another, it splits the words at least as finely,
// so it is at least as good, unless the other might be the answer.
//
// In hard mode a finer split may restrict later guesses, so only guesses that differ in letters
// absent from every word count as alike. In strict mode those restrict them too, so none do.
std::vector<Guess> undominated(const Problem& problem, WordSet words, std::vector<Guess> guesses);

}  // namespace wordbits
