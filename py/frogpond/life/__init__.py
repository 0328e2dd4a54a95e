"""Conway's Life and its relatives: rules, topologies, engines, file formats and patterns."""
