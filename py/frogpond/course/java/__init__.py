"""Java as a language of the runner. `inside` is the runner itself, which cli/java starts."""
