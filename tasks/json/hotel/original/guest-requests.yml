- id: G1682
  received: '2024-05-01T14:45:35Z'
  guest:
    name: Aoife Underhill
    country: 'NO'
    stay:
      room: 0397
      nights: 4
  request: Charged for a minibar never opened
  goodwill_eur: 21.56
  duty_manager: Imogen Ibáñez
  handover: Cannot go on until Lucía Xu answers
- id: G1684
  received: '2024-05-01T16:40:24Z'
  guest:
    name: Farah Farrow
    country: PT
    stay:
      room: '0200'
      nights: 12
  request: Driver for a day in the hills
  goodwill_eur: 41.16
  duty_manager: Imogen Ibáñez
  handover: All sorted, João Achterberg confirmed by phone
- id: G1692
  received: '2024-05-02T07:40:20Z'
  guest:
    name: Leila Rossi
    country: DE
    stay:
      room: '0516'
      nights: 1
  request: 3 more towels and a firm pillow
  goodwill_eur: 43.97
  duty_manager: Aiko Quintero
  handover: Being handled as I write
  loyalty:
    tier: gold
    points: 43256
- id: G1694
  received: '2024-05-02T16:15:10Z'
  guest:
    name: Agnieszka Okafor
    country: JP
    stay:
      room: '0307'
      nights: 9
  request: Is the fish soup free of shellfish?
  goodwill_eur: 52.43
  duty_manager: Björn Abara
  handover: No one has been round to look
- id: G1698
  received: '2024-05-03T11:38:59Z'
  guest:
    name: Mirela Novak
    country: JP
    stay:
      room: '0147'
      nights: 5
  request: Fresh sheets after a spill
  goodwill_eur: 26.54
  duty_manager: Hassan Bergström
  handover: Nothing moves until the insurer replies
- id: G1703
  received: '2024-05-03T23:26:24Z'
  guest:
    name: Hana Underhill
    country: CA
    stay:
      room: 0428
      nights: 5
  request: City tax applied to a child
  goodwill_eur: 48.69
  duty_manager: Imogen Ibáñez
  handover: Camille Zimmer is on it right now
  loyalty:
    tier: silver
    points: 24421
- id: G1710
  received: '2024-05-04T10:26:17Z'
  guest:
    name: Anders Eriksen
    country: PT
    stay:
      room: 0339
      nights: 9
  request: Gluten-free breakfast tray
  goodwill_eur: 54.67
  duty_manager: Marek Müller
  handover: Signed off after 6 days
- id: G1716
  received: '2024-05-05T02:05:07Z'
  guest:
    name: Giulia Tanaka
    country: 'NO'
    stay:
      room: '0157'
      nights: 5
  request: Taxi to the airport at 04:30
  goodwill_eur: 6.05
  duty_manager: Imogen Ibáñez
  handover: Nobody has picked this up yet
  loyalty:
    tier: gold
    points: 1139
- id: G1721
  received: '2024-05-05T11:59:47Z'
  guest:
    name: Rafael Çelik
    country: JP
    stay:
      room: '0367'
      nights: 12
  request: Split the folio over 3 cards
  goodwill_eur: 47.89
  duty_manager: Kenji Achterberg
  handover: Waiting for a decision from head office
- id: G1723
  received: '2024-05-05T20:32:32Z'
  guest:
    name: Amara Okafor
    country: CA
    stay:
      room: '0405'
      nights: 1
  request: Please clean only after noon
  goodwill_eur: 35.55
  duty_manager: Imogen Ibáñez
  handover: Done on the first visit
- id: G1731
  received: '2024-05-06T17:15:35Z'
  guest:
    name: João Halloran
    country: DE
    stay:
      room: 0181
      nights: 3
  request: Pick-up from the cruise pier
  goodwill_eur: 52.73
  duty_manager: Hassan Bergström
  handover: Second of 3 steps in hand
  loyalty:
    tier: gold
    points: 18718
- id: G1734
  received: '2024-05-06T20:32:44Z'
  guest:
    name: Imogen Çelik
    country: PT
    stay:
      room: 0298
      nights: 6
  request: Room service came cold
  goodwill_eur: 50.6
  duty_manager: Imogen Ibáñez
  handover: Still sitting in the inbox
- id: G1742
  received: '2024-05-07T14:03:46Z'
  guest:
    name: Eleni Petrov
    country: CA
    stay:
      room: '0203'
      nights: 1
  request: Child seat for the transfer
  goodwill_eur: 22.74
  duty_manager: Björn Abara
  handover: Started after lunch, should be done by five
- id: G1750
  received: '2024-05-08T13:06:26Z'
  guest:
    name: João Hoshino
    country: 'NO'
    stay:
      room: 0488
      nights: 11
  request: Vegan choices for the tasting menu
  goodwill_eur: 19.64
  duty_manager: Aiko Quintero
  handover: Completed by Olek Delacroix yesterday
- id: G1756
  received: '2024-05-09T09:11:15Z'
  guest:
    name: Niamh Tanaka
    country: CA
    stay:
      room: '0204'
      nights: 10
  request: Rate is higher than the confirmation
  goodwill_eur: 46.46
  duty_manager: Aiko Quintero
  handover: Only the automatic receipt has gone out
- id: G1760
  received: '2024-05-09T13:26:31Z'
  guest:
    name: Zoë Chaudhry
    country: CA
    stay:
      room: 0469
      nights: 4
  request: No shampoo left
  goodwill_eur: 34.02
  duty_manager: Imogen Ibáñez
  handover: Chased the supplier 3 times; nothing we can do meanwhile
- id: G1762
  received: '2024-05-10T13:19:46Z'
  guest:
    name: Noor Gallagher
    country: JP
    stay:
      room: '0463'
      nights: 1
  request: Wants to pay in dollars
  goodwill_eur: 13.99
  duty_manager: Theo Reyes
  handover: Came in after hours, still unread
  loyalty:
    tier: gold
    points: 15708
- id: G1768
  received: '2024-05-10T20:51:58Z'
  guest:
    name: Hassan Iyer
    country: JP
    stay:
      room: '0350'
      nights: 7
  request: Hire car for 2 days
  goodwill_eur: 6.91
  duty_manager: Imogen Ibáñez
  handover: Dealt with, paperwork filed
- id: G1775
  received: '2024-05-11T04:54:56Z'
  guest:
    name: Aiko Varga
    country: JP
    stay:
      room: '0276'
      nights: 3
  request: Bed not made by 15:00
  goodwill_eur: 35.38
  duty_manager: Hassan Bergström
  handover: First part dealt with, now on the rest
  loyalty:
    tier: silver
    points: 10535
- id: G1777
  received: '2024-05-11T17:19:52Z'
  guest:
    name: Alejandro García
    country: PT
    stay:
      room: '0361'
      nights: 9
  request: Champagne on ice at seven
  goodwill_eur: 50.71
  duty_manager: Aiko Quintero
  handover: Stuck without a signature from finance
  loyalty:
    tier: gold
    points: 20681
- id: G1779
  received: '2024-05-11T19:30:59Z'
  guest:
    name: Farah Zimmer
    country: JP
    stay:
      room: '0477'
      nights: 2
  request: Crème brûlée for a birthday supper
  goodwill_eur: 16.16
  duty_manager: Aiko Quintero
  handover: Making steady progress
- id: G1781
  received: '2024-05-12T00:10:54Z'
  guest:
    name: Wen Brennan
    country: PT
    stay:
      room: 0198
      nights: 12
  request: Shuttle to the ferry
  goodwill_eur: 38.2
  duty_manager: Hassan Bergström
  handover: Logged by the night line; no action so far
- id: G1790
  received: '2024-05-12T17:37:52Z'
  guest:
    name: Tomás Yilmaz
    country: JP
    stay:
      room: 0180
      nights: 12
  request: Deposit charged twice
  goodwill_eur: 48.56
  duty_manager: Hassan Bergström
  handover: Closed; no further complaints
- id: G1799
  received: '2024-05-12T19:32:18Z'
  guest:
    name: Bilal Zimmer
    country: DE
    stay:
      room: '0507'
      nights: 3
  request: Carpet needs vacuuming after the toddler
  goodwill_eur: 10.9
  duty_manager: Hassan Bergström
  handover: 'On hold: we cannot reach the person who asked'
  loyalty:
    tier: silver
    points: 45102
- id: G1803
  received: '2024-05-12T20:20:22Z'
  guest:
    name: Wen Thorne
    country: PT
    stay:
      room: '0137'
      nights: 7
  request: Minibus for 10 to the wedding
  goodwill_eur: 5.58
  duty_manager: Hassan Bergström
  handover: Paused for want of a permit
  loyalty:
    tier: silver
    points: 46211
- id: G1809
  received: '2024-05-13T17:32:41Z'
  guest:
    name: Nadia Thorne
    country: CA
    stay:
      room: '0474'
      nights: 9
  request: Packed lunches for a walk
  goodwill_eur: 9.19
  duty_manager: Marek Müller
  handover: Work began at 10:51 and is going well
- id: G1815
  received: '2024-05-14T02:44:14Z'
  guest:
    name: Lucía Kariuki
    country: JP
    stay:
      room: '0374'
      nights: 5
  request: Feather-free duvet, please
  goodwill_eur: 31.92
  duty_manager: Imogen Ibáñez
  handover: New this morning
- id: G1818
  received: '2024-05-14T18:17:07Z'
  guest:
    name: Zainab Brennan
    country: DE
    stay:
      room: '0274'
      nights: 8
  request: Invoice needs the company's VAT number
  goodwill_eur: 44.87
  duty_manager: Imogen Ibáñez
  handover: Put right and checked twice
- id: G1824
  received: '2024-05-15T15:13:39Z'
  guest:
    name: Yusuf O'Rourke
    country: JP
    stay:
      room: '0155'
      nights: 8
  request: Card hold not yet released
  goodwill_eur: 43.55
  duty_manager: Hassan Bergström
  handover: Nothing left to do; thank-you note received
  loyalty:
    tier: silver
    points: 1496
- id: G1827
  received: '2024-05-15T20:47:24Z'
  guest:
    name: Marek Dlamini
    country: DE
    stay:
      room: '0502'
      nights: 2
  request: Table for 3 on the terrace
  goodwill_eur: 57.51
  duty_manager: Hassan Bergström
  handover: In the queue behind 7 others
  loyalty:
    tier: silver
    points: 28816
- id: G1831
  received: '2024-05-16T00:50:52Z'
  guest:
    name: Ruth Hoshino
    country: CA
    stay:
      room: '0420'
      nights: 5
  request: Hair in the bathtub on arrival
  goodwill_eur: 53.11
  duty_manager: Hassan Bergström
  handover: Imogen Hoshino has it open and is working through it
- id: G1832
  received: '2024-05-16T02:44:26Z'
  guest:
    name: Søren Müller
    country: JP
    stay:
      room: 0178
      nights: 2
  request: Two train tickets to the coast
  goodwill_eur: 59.14
  duty_manager: Kenji Achterberg
  handover: Had to stop, the only specialist is off sick
- id: G1833
  received: '2024-05-16T07:26:02Z'
  guest:
    name: Giulia Kariuki
    country: PT
    stay:
      room: 0382
      nights: 2
  request: Invoice needs the company's VAT number
  goodwill_eur: 33.09
  duty_manager: Marek Müller
  handover: About half done, carrying on tomorrow
- id: G1842
  received: '2024-05-16T20:18:14Z'
  guest:
    name: Beatriz Fontaine
    country: 'NO'
    stay:
      room: '0272'
      nights: 3
  request: No shampoo left
  goodwill_eur: 26.06
  duty_manager: Imogen Ibáñez
  handover: Halted until the budget is released
- id: G1845
  received: '2024-05-17T05:35:42Z'
  guest:
    name: Beatriz Nguyen
    country: 'NO'
    stay:
      room: '0447'
      nights: 7
  request: Pick-up from the cruise pier
  goodwill_eur: 53.79
  duty_manager: Kenji Achterberg
  handover: Not yet assigned a slot or looked at
  loyalty:
    tier: silver
    points: 34205
- id: G1852
  received: '2024-05-17T11:20:07Z'
  guest:
    name: Hana Okafor
    country: PT
    stay:
      room: '0360'
      nights: 3
  request: Vegan choices for the tasting menu
  goodwill_eur: 28.94
  duty_manager: Aiko Quintero
  handover: Resolved the same day
- id: G1858
  received: '2024-05-17T13:22:01Z'
  guest:
    name: Tamar Haddad
    country: 'NO'
    stay:
      room: '0357'
      nights: 4
  request: Carpet needs vacuuming after the toddler
  goodwill_eur: 15.09
  duty_manager: Aiko Quintero
  handover: Came in after hours, still unread
- id: G1864
  received: '2024-05-18T08:12:36Z'
  guest:
    name: Jonas Rossi
    country: DE
    stay:
      room: '0101'
      nights: 6
  request: Gluten-free breakfast tray
  goodwill_eur: 16.69
  duty_manager: Theo Reyes
  handover: Completed by Björn Quintero yesterday
- id: G1865
  received: '2024-05-18T17:07:22Z'
  guest:
    name: Ruth Nguyen
    country: DE
    stay:
      room: 0281
      nights: 12
  request: Taxi to the airport at 06:30
  goodwill_eur: 49.17
  duty_manager: Kenji Achterberg
  handover: Waiting for a decision from head office
