# What the style guide shows besides the blocks: a specimen of each kind, and a selection of icons.
specimens:
  - - kind: pair
      icon: key-round
      label: claims-db-admin
      value: Vaulted
      tone: ok
    - kind: pair
      label: Password
      value: Changed today
  - - kind: switch
      icon: mail
      label: Email
    - kind: switch
      icon: message-square
      label: Chat
  - - kind: meter
      label: Urgent
      value: 10 min left
      percent: 88
      tone: hot
    - kind: meter
      label: Normal
      percent: 22
  - - kind: ticks
      label: Session replay
      value: 1 flag
      tone: hot
      hot: [24]
  - - kind: columns
      label: Open tickets
      value: Last 10 days
      heights: [84, 92, 78, 100, 72, 76, 60, 50, 42, 30]
  - - kind: chain
      steps: [Joins, Moves, Leaves]
  - - kind: boxes
      steps: [4, 8, 1, 9, 2, 7]
  - - kind: matrix
      columns: [View, Edit, Grant]
      rows:
        - label: Auditor
          on: [View]
        - label: Engineer
          on: [View, Edit]

icons:
  - activity
  - app-window
  - badge-check
  - bell
  - book-open
  - bot
  - briefcase
  - bug
  - building
  - calendar
  - car
  - chart-column
  - chart-line
  - circle-check
  - clipboard-check
  - clock
  - cloud
  - code
  - database
  - dollar-sign
  - eye
  - file-check
  - file-text
  - flag
  - folder
  - gauge
  - git-merge
  - globe
  - graduation-cap
  - handshake
  - headset
  - heart-pulse
  - inbox
  - key-round
  - landmark
  - layers
  - lightbulb
  - list-checks
  - lock
  - mail
  - map-pin
  - message-square
  - mic
  - network
  - package
  - phone
  - refresh-cw
  - rocket
  - route
  - scale
  - scan-text
  - search
  - server
  - settings
  - shield-check
  - smartphone
  - trending-up
  - siren
  - truck
  - user-check
  - users
  - wallet
  - workflow
  - wrench
