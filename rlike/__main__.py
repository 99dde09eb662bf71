from rlike.cli import main

raise SystemExit(main())
