packages:
  - packages/*
  - apps/*

# The built command lives in dist/, so it looks for the optional Temporal SDK in the root's node_modules.
publicHoistPattern:
  - '@temporalio/*'

# Each of these ships its binary in a package; their install scripts only check that.
allowBuilds:
  '@ast-grep/lang-go': false
  '@ast-grep/lang-python': false
  '@swc/core': false
  esbuild: false
  protobufjs: false
