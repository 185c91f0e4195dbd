- id: R6766
  reported: '2023-01-01T16:23:21Z'
  address:
    street: 104 Tanner Row
    flat: 2b
  problem: 6 slates came down in the gale
  estimate_gbp: 111.53
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Chased the supplier 4 times; nothing we can do meanwhile
- id: R6773
  reported: '2023-01-02T02:28:28Z'
  address:
    street: 35 Quay Street
  problem: Toilet cistern will not fill
  estimate_gbp: 578.16
  officer: Wen Jankowski
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R6782
  reported: '2023-01-02T16:01:50Z'
  address:
    street: 110 Tanner Row
  problem: Cupboard door off its hinges
  estimate_gbp: 840.15
  officer: Farah Bergström
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
  pets: false
- id: R6786
  reported: '2023-01-03T01:36:45Z'
  address:
    street: 43 Quay Street
    flat: 6b
  problem: Fuse box trips with the kettle on
  estimate_gbp: 869.2
  officer: João Moreau
  access:
  - key at office
  - ring first
  progress: All sorted, Yusuf Müller confirmed by phone
  pets: false
- id: R6788
  reported: '2023-01-03T22:44:14Z'
  address:
    street: 123 Tanner Row
    flat: 9b
  problem: Ridge tile loose above the porch
  estimate_gbp: 405.36
  officer: Theo Nguyen
  access:
  - key at office
  - ring first
  progress: Hassan Petrov is on it right now
  pets: true
- id: R6789
  reported: '2023-01-04T23:09:13Z'
  address:
    street: 33 Ffordd y Môr
  problem: 5 loose stair treads
  estimate_gbp: 270.53
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
  pets: true
- id: R6791
  reported: '2023-01-05T11:25:25Z'
  address:
    street: 59 Tanner Row
  problem: Waste pipe leaks under the sink
  estimate_gbp: 299.23
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
- id: R6797
  reported: '2023-01-05T16:13:08Z'
  address:
    street: 60 Tanner Row
    flat: 6b
  problem: Landing light flickers
  estimate_gbp: 457.75
  officer: João Moreau
  access:
  - after 16:00
  progress: Halted until the budget is released
  pets: false
- id: R6804
  reported: '2023-01-06T11:46:23Z'
  address:
    street: 5 Ffordd y Môr
    flat: 3b
  problem: Bath tap has dripped for 2 weeks
  estimate_gbp: 654.43
  officer: Farah Bergström
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
  pets: false
- id: R6807
  reported: '2023-01-06T18:02:33Z'
  address:
    street: 64 Holly Bank
    flat: 6a
  problem: Socket in the lounge sparks
  estimate_gbp: 205.22
  officer: Deepak Halloran
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
  pets: true
- id: R6809
  reported: '2023-01-07T14:57:14Z'
  address:
    street: 62 Quay Street
    flat: 1b
  problem: Flashing lifted at the chimney
  estimate_gbp: 319.06
  officer: Deepak Halloran
  access:
  - weekday mornings
  progress: Work began at 9:40 and is going well
- id: R6815
  reported: '2023-01-07T18:52:35Z'
  address:
    street: 35 Ffordd y Môr
    flat: 8a
  problem: Front door sticks in its frame
  estimate_gbp: 259.64
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Signed off after 9 days
  pets: false
- id: R6816
  reported: '2023-01-08T08:02:41Z'
  address:
    street: 91 Quay Street
    flat: 9a
  problem: Landing light flickers
  estimate_gbp: 228.7
  officer: Farah Bergström
  access:
  - key at office
  - ring first
  progress: Cannot go on until Björn Dlamini answers
- id: R6823
  reported: '2023-01-08T21:46:06Z'
  address:
    street: 35 Tanner Row
  problem: Ridge tile loose above the porch
  estimate_gbp: 737.34
  officer: Theo Nguyen
  access:
  - key at office
  - ring first
  progress: Second of 4 steps in hand
  pets: false
- id: R6832
  reported: '2023-01-09T04:51:04Z'
  address:
    street: 43 Holly Bank
    flat: 4b
  problem: Toilet cistern will not fill
  estimate_gbp: 504.66
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Put right and checked twice
  pets: true
- id: R6840
  reported: '2023-01-09T09:57:23Z'
  address:
    street: 93 Holly Bank
  problem: Cupboard door off its hinges
  estimate_gbp: 227.94
  officer: Farah Bergström
  access:
  - after 16:00
  progress: In the queue behind 11 others
  pets: false
- id: R6848
  reported: '2023-01-09T10:32:18Z'
  address:
    street: 47 Tanner Row
  problem: Socket in the lounge sparks
  estimate_gbp: 81.51
  officer: Theo Nguyen
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
- id: R6851
  reported: '2023-01-10T06:45:54Z'
  address:
    street: 85 Quay Street
    flat: 4b
  problem: Front door sticks in its frame
  estimate_gbp: 321.01
  officer: João Moreau
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
  pets: false
- id: R6856
  reported: '2023-01-11T05:21:45Z'
  address:
    street: 130 Quay Street
    flat: 8b
  problem: 9 slates came down in the gale
  estimate_gbp: 268.02
  officer: Giulia Moreau
  access:
  - key at office
  - ring first
  progress: Put right and checked twice
  pets: false
- id: R6859
  reported: '2023-01-11T21:57:33Z'
  address:
    street: 111 Quay Street
  problem: Bath tap has dripped for 8 weeks
  estimate_gbp: 507.91
  officer: Wen Jankowski
  access:
  - key at office
  - ring first
  progress: Work began at 8:24 and is going well
- id: R6865
  reported: '2023-01-12T19:42:26Z'
  address:
    street: 45 Tanner Row
    flat: 3b
  problem: Fuse box trips with the cooker on
  estimate_gbp: 888.19
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: In the queue behind 11 others
- id: R6868
  reported: '2023-01-13T05:00:21Z'
  address:
    street: 43 Ffordd y Môr
    flat: 3a
  problem: Waste pipe leaks under the shower
  estimate_gbp: 405.65
  officer: Wen Jankowski
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R6872
  reported: '2023-01-13T23:24:17Z'
  address:
    street: 53 Quay Street
  problem: 4 loose stair treads
  estimate_gbp: 161.15
  officer: João Moreau
  access:
  - key at office
  - ring first
  progress: Halted until the budget is released
  pets: false
- id: R6873
  reported: '2023-01-14T15:23:44Z'
  address:
    street: 105 Ffordd y Môr
    flat: 9b
  problem: Flashing lifted at the chimney
  estimate_gbp: 824.74
  officer: João Moreau
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R6879
  reported: '2023-01-15T03:45:39Z'
  address:
    street: 51 Ffordd y Môr
    flat: 1b
  problem: Kitchen tap has dripped for 7 weeks
  estimate_gbp: 672.02
  officer: Giulia Moreau
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
- id: R6887
  reported: '2023-01-16T01:24:11Z'
  address:
    street: 134 Holly Bank
  problem: Socket in the hall sparks
  estimate_gbp: 277.27
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Signed off after 8 days
- id: R6888
  reported: '2023-01-16T19:46:16Z'
  address:
    street: 13 Tanner Row
    flat: 8b
  problem: 4 loose stair treads
  estimate_gbp: 806.66
  officer: João Moreau
  access:
  - after 16:00
  progress: Cannot go on until Kavya Achterberg answers
  pets: false
- id: R6894
  reported: '2023-01-17T18:00:48Z'
  address:
    street: 98 Holly Bank
    flat: 5a
  problem: 8 slates came down in the gale
  estimate_gbp: 455.21
  officer: Farah Bergström
  access:
  - key at office
  - ring first
  progress: Second of 5 steps in hand
  pets: false
- id: R6898
  reported: '2023-01-18T09:47:56Z'
  address:
    street: 125 Holly Bank
    flat: 8a
  problem: Waste pipe leaks under the shower
  estimate_gbp: 231.75
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Aoife Wiśniewski is on it right now
  pets: false
- id: R6899
  reported: '2023-01-18T18:39:15Z'
  address:
    street: 47 Ffordd y Môr
    flat: 3a
  problem: Back door sticks in its frame
  estimate_gbp: 238.05
  officer: Farah Bergström
  access:
  - key at office
  - ring first
  progress: Chased the supplier 2 times; nothing we can do meanwhile
- id: R6907
  reported: '2023-01-19T07:11:25Z'
  address:
    street: 69 Quay Street
    flat: 4a
  problem: Flashing lifted at the chimney
  estimate_gbp: 256.03
  officer: Deepak Halloran
  access:
  - weekday mornings
  progress: All sorted, Malik Laine confirmed by phone
- id: R6915
  reported: '2023-01-19T10:01:21Z'
  address:
    street: 76 Ffordd y Môr
    flat: 1b
  problem: Fuse box trips with the cooker on
  estimate_gbp: 392.34
  officer: Giulia Moreau
  access:
  - after 16:00
  progress: Nobody has picked this up yet
  pets: true
- id: R6920
  reported: '2023-01-20T02:30:09Z'
  address:
    street: 18 Tanner Row
  problem: Cupboard door off its hinges
  estimate_gbp: 154.43
  officer: Farah Bergström
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
  pets: false
- id: R6928
  reported: '2023-01-20T05:48:09Z'
  address:
    street: 84 Holly Bank
  problem: Ridge tile loose above the porch
  estimate_gbp: 782.45
  officer: Giulia Moreau
  access:
  - after 16:00
  progress: Halted until the budget is released
  pets: true
- id: R6937
  reported: '2023-01-20T07:12:11Z'
  address:
    street: 59 Quay Street
  problem: Toilet cistern will not fill
  estimate_gbp: 877.71
  officer: Deepak Halloran
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R6942
  reported: '2023-01-20T13:48:26Z'
  address:
    street: 63 Tanner Row
    flat: 1a
  problem: Landing light flickers
  estimate_gbp: 565.29
  officer: João Moreau
  access:
  - after 16:00
  progress: Work began at 11:10 and is going well
  pets: false
- id: R6943
  reported: '2023-01-21T01:37:21Z'
  address:
    street: 38 Holly Bank
    flat: 9b
  problem: Fuse box trips with the cooker on
  estimate_gbp: 57.45
  officer: Giulia Moreau
  access:
  - weekday mornings
  progress: Second of 5 steps in hand
  pets: true
- id: R6946
  reported: '2023-01-21T18:17:20Z'
  address:
    street: 12 Quay Street
  problem: Waste pipe leaks under the sink
  estimate_gbp: 149.1
  officer: Wen Jankowski
  access:
  - after 16:00
  progress: Nobody has picked this up yet
- id: R6950
  reported: '2023-01-22T04:14:23Z'
  address:
    street: 68 Tanner Row
  problem: 9 slates came down in the gale
  estimate_gbp: 819.85
  officer: Theo Nguyen
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
  pets: true
- id: R6958
  reported: '2023-01-23T04:14:15Z'
  address:
    street: 131 Quay Street
  problem: Cupboard door off its hinges
  estimate_gbp: 706.77
  officer: Sanna Xu
  access:
  - after 16:00
  progress: All sorted, Björn Quintero confirmed by phone
  pets: true
- id: R6964
  reported: '2023-01-23T17:26:19Z'
  address:
    street: 45 Quay Street
  problem: Toilet cistern will not fill
  estimate_gbp: 710.83
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Came in after hours, still unread
- id: R6971
  reported: '2023-01-24T06:21:48Z'
  address:
    street: 75 Holly Bank
  problem: Back door sticks in its frame
  estimate_gbp: 399.06
  officer: Giulia Moreau
  access:
  - weekday mornings
  progress: About half done, carrying on tomorrow
  pets: true
- id: R6977
  reported: '2023-01-25T05:12:18Z'
  address:
    street: 17 Tanner Row
  problem: Ridge tile loose above the porch
  estimate_gbp: 252.87
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: true
