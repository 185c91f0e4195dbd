- id: R4489
  reported: '2025-03-01T21:26:54Z'
  address:
    street: 112 Ffordd y Môr
    flat: 4b
  problem: Front door sticks in its frame
  estimate_gbp: 249.44
  officer: Wen Abara
  access:
  - weekday mornings
  progress: Work began at 8:25 and is going well
  pets: false
- id: R4494
  reported: '2025-03-02T08:45:17Z'
  address:
    street: 8 Tanner Row
  problem: Socket in the lounge sparks
  estimate_gbp: 612.51
  officer: Marta Laine
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: true
- id: R4495
  reported: '2025-03-03T04:14:50Z'
  address:
    street: 16 Holly Bank
    flat: 2b
  problem: Waste pipe leaks under the shower
  estimate_gbp: 716.11
  officer: Aoife Moreau
  access:
  - after 16:00
  progress: Chased the supplier 3 times; nothing we can do meanwhile
  pets: false
- id: R4497
  reported: '2025-03-03T12:54:30Z'
  address:
    street: 65 Quay Street
    flat: 4b
  problem: Flashing lifted at the chimney
  estimate_gbp: 728.41
  officer: Aoife Moreau
  access:
  - after 16:00
  progress: Nobody has picked this up yet
- id: R4505
  reported: '2025-03-04T08:42:55Z'
  address:
    street: 135 Quay Street
    flat: 1a
  problem: 5 slates came down in the gale
  estimate_gbp: 435.89
  officer: Marta Laine
  access:
  - after 16:00
  progress: In the queue behind 16 others
  pets: false
- id: R4506
  reported: '2025-03-04T17:33:34Z'
  address:
    street: 36 Tanner Row
    flat: 5a
  problem: Bath tap has dripped for 5 weeks
  estimate_gbp: 97.32
  officer: Wen Abara
  access:
  - weekday mornings
  progress: Signed off after 6 days
  pets: true
- id: R4514
  reported: '2025-03-05T05:24:56Z'
  address:
    street: 21 Tanner Row
  problem: Fuse box trips with the cooker on
  estimate_gbp: 219.87
  officer: Chidi Yilmaz
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: true
- id: R4518
  reported: '2025-03-06T01:55:06Z'
  address:
    street: 85 Tanner Row
    flat: 3a
  problem: Cupboard door off its hinges
  estimate_gbp: 377.17
  officer: Chidi Yilmaz
  access:
  - weekday mornings
  progress: Halted until the budget is released
  pets: false
- id: R4522
  reported: '2025-03-06T07:49:25Z'
  address:
    street: 31 Quay Street
    flat: 7b
  problem: Landing light flickers
  estimate_gbp: 458.42
  officer: Adaeze Tanaka
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
  pets: true
- id: R4529
  reported: '2025-03-06T11:27:04Z'
  address:
    street: 63 Ffordd y Môr
    flat: 1a
  problem: Toilet cistern will not fill
  estimate_gbp: 597.9
  officer: Aoife Moreau
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
  pets: false
- id: R4538
  reported: '2025-03-06T23:28:35Z'
  address:
    street: 129 Holly Bank
    flat: 7a
  problem: Ridge tile loose above the porch
  estimate_gbp: 820.63
  officer: Adaeze Tanaka
  access:
  - after 16:00
  progress: All sorted, Giulia Novak confirmed by phone
- id: R4547
  reported: '2025-03-07T07:20:11Z'
  address:
    street: 115 Tanner Row
  problem: 3 loose stair treads
  estimate_gbp: 771.75
  officer: Wen Abara
  access:
  - weekday mornings
  progress: Second of 4 steps in hand
  pets: true
- id: R4553
  reported: '2025-03-07T09:06:49Z'
  address:
    street: 111 Holly Bank
    flat: 9a
  problem: 3 loose stair treads
  estimate_gbp: 797.05
  officer: Wen Abara
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R4561
  reported: '2025-03-07T20:38:52Z'
  address:
    street: 127 Quay Street
    flat: 7a
  problem: Fuse box trips with the cooker on
  estimate_gbp: 259.62
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: Only the automatic receipt has gone out
- id: R4562
  reported: '2025-03-08T02:15:36Z'
  address:
    street: 42 Ffordd y Môr
  problem: Waste pipe leaks under the shower
  estimate_gbp: 72.29
  officer: Marta Laine
  access:
  - key at office
  - ring first
  progress: Cannot go on until Wen Schäfer answers
  pets: false
- id: R4568
  reported: '2025-03-08T05:03:59Z'
  address:
    street: 72 Quay Street
    flat: 3b
  problem: Ridge tile loose above the porch
  estimate_gbp: 774.15
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: Marta Yamada is on it right now
  pets: true
- id: R4570
  reported: '2025-03-08T18:12:55Z'
  address:
    street: 116 Quay Street
  problem: Toilet cistern will not fill
  estimate_gbp: 187.85
  officer: Wen Abara
  access:
  - after 16:00
  progress: Halted until the budget is released
  pets: true
- id: R4572
  reported: '2025-03-09T18:23:13Z'
  address:
    street: 61 Ffordd y Môr
    flat: 4a
  problem: Landing light flickers
  estimate_gbp: 442.52
  officer: Olek Marchetti
  access:
  - after 16:00
  progress: Second of 4 steps in hand
  pets: true
- id: R4579
  reported: '2025-03-09T20:16:34Z'
  address:
    street: 96 Ffordd y Môr
  problem: Cupboard door off its hinges
  estimate_gbp: 165.75
  officer: Marta Laine
  access:
  - after 16:00
  progress: Nobody has picked this up yet
  pets: false
- id: R4584
  reported: '2025-03-10T18:55:13Z'
  address:
    street: 87 Tanner Row
    flat: 2a
  problem: Flashing lifted at the chimney
  estimate_gbp: 840.77
  officer: Aoife Moreau
  access:
  - key at office
  - ring first
  progress: Signed off after 8 days
- id: R4585
  reported: '2025-03-10T19:39:26Z'
  address:
    street: 41 Tanner Row
    flat: 8b
  problem: Front door sticks in its frame
  estimate_gbp: 424.78
  officer: Aoife Moreau
  access:
  - key at office
  - ring first
  progress: Only the automatic receipt has gone out
  pets: true
- id: R4586
  reported: '2025-03-11T08:12:13Z'
  address:
    street: 44 Quay Street
  problem: Socket in the lounge sparks
  estimate_gbp: 49.07
  officer: Aoife Moreau
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R4588
  reported: '2025-03-11T13:14:38Z'
  address:
    street: 8 Holly Bank
    flat: 1a
  problem: Bath tap has dripped for 3 weeks
  estimate_gbp: 283.18
  officer: Chidi Yilmaz
  access:
  - after 16:00
  progress: Cannot go on until Marta Çelik answers
- id: R4596
  reported: '2025-03-12T09:54:21Z'
  address:
    street: 13 Quay Street
    flat: 6b
  problem: 8 slates came down in the gale
  estimate_gbp: 470.99
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R4601
  reported: '2025-03-12T13:30:29Z'
  address:
    street: 49 Tanner Row
    flat: 5a
  problem: Waste pipe leaks under the shower
  estimate_gbp: 320.5
  officer: Wen Abara
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: false
- id: R4609
  reported: '2025-03-13T03:00:59Z'
  address:
    street: 87 Ffordd y Môr
  problem: Cupboard door off its hinges
  estimate_gbp: 479.04
  officer: Adaeze Tanaka
  access:
  - weekday mornings
  progress: In the queue behind 4 others
  pets: false
- id: R4618
  reported: '2025-03-13T23:24:46Z'
  address:
    street: 137 Holly Bank
  problem: Flashing lifted at the chimney
  estimate_gbp: 887.79
  officer: Adaeze Tanaka
  access:
  - after 16:00
  progress: Marek Jankowski is on it right now
  pets: true
- id: R4624
  reported: '2025-03-14T13:26:21Z'
  address:
    street: 5 Holly Bank
    flat: 5a
  problem: Fuse box trips with the kettle on
  estimate_gbp: 332.78
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Chased the supplier 4 times; nothing we can do meanwhile
  pets: false
- id: R4625
  reported: '2025-03-15T08:52:54Z'
  address:
    street: 55 Ffordd y Môr
    flat: 3b
  problem: Toilet cistern will not fill
  estimate_gbp: 73.57
  officer: Aoife Moreau
  access:
  - after 16:00
  progress: Work began at 10:55 and is going well
  pets: false
- id: R4627
  reported: '2025-03-15T09:53:31Z'
  address:
    street: 7 Tanner Row
  problem: 12 slates came down in the gale
  estimate_gbp: 161.66
  officer: Wen Abara
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
  pets: false
- id: R4632
  reported: '2025-03-16T03:44:43Z'
  address:
    street: 76 Holly Bank
  problem: 4 loose stair treads
  estimate_gbp: 818.12
  officer: Olek Marchetti
  access:
  - after 16:00
  progress: All sorted, Zoë Abara confirmed by phone
  pets: false
- id: R4635
  reported: '2025-03-16T10:39:13Z'
  address:
    street: 102 Holly Bank
  problem: Socket in the lounge sparks
  estimate_gbp: 430.82
  officer: Marta Laine
  access:
  - after 16:00
  progress: Came in after hours, still unread
- id: R4643
  reported: '2025-03-17T08:54:13Z'
  address:
    street: 58 Holly Bank
    flat: 9b
  problem: Kitchen tap has dripped for 8 weeks
  estimate_gbp: 562.48
  officer: Oscar Wiśniewski
  access:
  - weekday mornings
  progress: All sorted, Nadia Yamada confirmed by phone
  pets: true
- id: R4645
  reported: '2025-03-18T04:24:45Z'
  address:
    street: 107 Ffordd y Môr
  problem: Back door sticks in its frame
  estimate_gbp: 816.86
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: Work began at 9:20 and is going well
  pets: true
- id: R4651
  reported: '2025-03-18T20:00:46Z'
  address:
    street: 52 Ffordd y Môr
    flat: 1a
  problem: Landing light flickers
  estimate_gbp: 254.26
  officer: Adaeze Tanaka
  access:
  - weekday mornings
  progress: Halted until the budget is released
- id: R4654
  reported: '2025-03-19T19:46:15Z'
  address:
    street: 10 Ffordd y Môr
    flat: 4a
  problem: Ridge tile loose above the porch
  estimate_gbp: 497.84
  officer: Aoife Moreau
  access:
  - weekday mornings
  progress: Came in after hours, still unread
  pets: true
