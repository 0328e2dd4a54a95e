from frogpond.cli.main import main

raise SystemExit(main())
