from sandlot.command import main

raise SystemExit(main())
