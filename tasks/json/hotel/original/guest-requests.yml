- id: G1684
  received: '2024-05-01T12:19:51Z'
  guest:
    name: Deepak Silva
    country: DE
    stay:
      room: 0399
      nights: 9
  request: Split the folio over 3 cards
  goodwill_eur: 3.53
  duty_manager: Aiko Quintero
  handover: Only the automatic receipt has gone out
- id: G1686
  received: '2024-05-01T13:47:25Z'
  guest:
    name: João Marchetti
    country: 'NO'
    stay:
      room: 0185
      nights: 7
  request: Shuttle to the ferry
  goodwill_eur: 33.84
  duty_manager: Theo Reyes
  handover: About half done, carrying on tomorrow
  loyalty:
    tier: silver
    points: 8757
- id: G1691
  received: '2024-05-01T20:18:09Z'
  guest:
    name: Noor Gallagher
    country: PT
    stay:
      room: '0254'
      nights: 10
  request: Fresh sheets after a spill
  goodwill_eur: 44.03
  duty_manager: Aiko Quintero
  handover: Halted until the budget is released
- id: G1700
  received: '2024-05-02T11:49:41Z'
  guest:
    name: Anjali Papadakis
    country: 'NO'
    stay:
      room: '0310'
      nights: 2
  request: Table for 3 on the terrace
  goodwill_eur: 44.03
  duty_manager: Marek Müller
  handover: All sorted, Leila Adeyemi confirmed by phone
- id: G1706
  received: '2024-05-03T02:12:41Z'
  guest:
    name: Marta Sandoval
    country: PT
    stay:
      room: '0220'
      nights: 9
  request: Hire car for 3 days
  goodwill_eur: 4.2
  duty_manager: Marek Müller
  handover: Amara Ibáñez is on it right now
- id: G1713
  received: '2024-05-03T12:37:25Z'
  guest:
    name: Dariusz Bergström
    country: DE
    stay:
      room: 0287
      nights: 7
  request: Deposit charged twice
  goodwill_eur: 11.96
  duty_manager: Marek Müller
  handover: Cannot go on until Kwame Mbeki answers
  loyalty:
    tier: silver
    points: 40152
- id: G1716
  received: '2024-05-03T16:02:09Z'
  guest:
    name: Farah Halloran
    country: DE
    stay:
      room: '0322'
      nights: 2
  request: 2 more towels and a firm pillow
  goodwill_eur: 16.1
  duty_manager: Kenji Achterberg
  handover: Put right and checked twice
  loyalty:
    tier: gold
    points: 38709
- id: G1725
  received: '2024-05-04T12:11:58Z'
  guest:
    name: Nadia Achterberg
    country: PT
    stay:
      room: 0392
      nights: 4
  request: Gluten-free breakfast tray
  goodwill_eur: 49.57
  duty_manager: Imogen Ibáñez
  handover: In the queue behind 13 others
- id: G1730
  received: '2024-05-05T11:41:34Z'
  guest:
    name: João Delacroix
    country: DE
    stay:
      room: 0319
      nights: 9
  request: Invoice needs the company's VAT number
  goodwill_eur: 29.88
  duty_manager: Aiko Quintero
  handover: Nobody has picked this up yet
  loyalty:
    tier: silver
    points: 7432
- id: G1737
  received: '2024-05-06T11:20:34Z'
  guest:
    name: Adaeze Quintero
    country: JP
    stay:
      room: '0220'
      nights: 9
  request: Bed not made by 16:00
  goodwill_eur: 53.33
  duty_manager: Theo Reyes
  handover: Second of 3 steps in hand
  loyalty:
    tier: silver
    points: 24384
- id: G1744
  received: '2024-05-06T20:44:06Z'
  guest:
    name: Inés Quintero
    country: CA
    stay:
      room: '0367'
      nights: 12
  request: Taxi to the airport at 06:30
  goodwill_eur: 47.89
  duty_manager: Kenji Achterberg
  handover: Nothing left to do; thank-you note received
- id: G1751
  received: '2024-05-07T00:10:02Z'
  guest:
    name: Marek Tanaka
    country: CA
    stay:
      room: '0405'
      nights: 1
  request: Crème brûlée for a birthday supper
  goodwill_eur: 35.55
  duty_manager: Imogen Ibáñez
  handover: Chased the supplier 4 times; nothing we can do meanwhile
- id: G1754
  received: '2024-05-07T03:27:11Z'
  guest:
    name: Imogen Çelik
    country: PT
    stay:
      room: 0298
      nights: 6
  request: Hire car for 3 days
  goodwill_eur: 50.6
  duty_manager: Imogen Ibáñez
  handover: Work began at 10:55 and is going well
- id: G1759
  received: '2024-05-08T01:22:27Z'
  guest:
    name: Bilal Müller
    country: 'NO'
    stay:
      room: '0346'
      nights: 12
  request: Fresh sheets after a spill
  goodwill_eur: 23.29
  duty_manager: Theo Reyes
  handover: Came in after hours, still unread
- id: G1765
  received: '2024-05-08T06:14:23Z'
  guest:
    name: Aiko Sandoval
    country: DE
    stay:
      room: 0509
      nights: 8
  request: Gluten-free breakfast tray
  goodwill_eur: 9.77
  duty_manager: Björn Abara
  handover: Stuck without a signature from finance
- id: G1766
  received: '2024-05-09T03:27:31Z'
  guest:
    name: Chidi Hoshino
    country: CA
    stay:
      room: 0378
      nights: 8
  request: Invoice needs the company's VAT number
  goodwill_eur: 24.13
  duty_manager: Björn Abara
  handover: Signed off after 7 days
  loyalty:
    tier: gold
    points: 7708
- id: G1772
  received: '2024-05-09T07:17:14Z'
  guest:
    name: Niamh Brennan
    country: DE
    stay:
      room: '0300'
      nights: 12
  request: Shuttle to the ferry
  goodwill_eur: 4.68
  duty_manager: Björn Abara
  handover: Work began at 9:13 and is going well
- id: G1778
  received: '2024-05-09T20:56:22Z'
  guest:
    name: João Müller
    country: JP
    stay:
      room: '0253'
      nights: 10
  request: Bed not made by 16:00
  goodwill_eur: 33.43
  duty_manager: Hassan Bergström
  handover: Nobody has picked this up yet
  loyalty:
    tier: silver
    points: 27162
- id: G1784
  received: '2024-05-10T02:44:54Z'
  guest:
    name: Bilal Tanaka
    country: 'NO'
    stay:
      room: '0466'
      nights: 9
  request: Table for 3 on the terrace
  goodwill_eur: 14.91
  duty_manager: Kenji Achterberg
  handover: Nothing left to do; thank-you note received
- id: G1791
  received: '2024-05-10T14:16:17Z'
  guest:
    name: Lucía Sandoval
    country: DE
    stay:
      room: '0361'
      nights: 11
  request: Split the folio over 2 cards
  goodwill_eur: 5.89
  duty_manager: Björn Abara
  handover: Chased the supplier 4 times; nothing we can do meanwhile
- id: G1794
  received: '2024-05-10T22:36:56Z'
  guest:
    name: Chidi Zhang
    country: 'NO'
    stay:
      room: '0454'
      nights: 4
  request: Taxi to the airport at 07:30
  goodwill_eur: 56.95
  duty_manager: Imogen Ibáñez
  handover: About half done, carrying on tomorrow
  loyalty:
    tier: gold
    points: 16615
- id: G1803
  received: '2024-05-11T16:03:54Z'
  guest:
    name: Tomás Yilmaz
    country: JP
    stay:
      room: 0180
      nights: 12
  request: Crème brûlée for a birthday supper
  goodwill_eur: 48.56
  duty_manager: Hassan Bergström
  handover: All sorted, Deepak Brennan confirmed by phone
- id: G1806
  received: '2024-05-11T17:32:31Z'
  guest:
    name: Malik García
    country: JP
    stay:
      room: '0303'
      nights: 2
  request: 4 more towels and a firm pillow
  goodwill_eur: 58.12
  duty_manager: Björn Abara
  handover: Stuck without a signature from finance
- id: G1810
  received: '2024-05-11T23:24:40Z'
  guest:
    name: Jonas Thorne
    country: DE
    stay:
      room: '0111'
      nights: 2
  request: Deposit charged twice
  goodwill_eur: 30.28
  duty_manager: Hassan Bergström
  handover: Came in after hours, still unread
- id: G1819
  received: '2024-05-12T11:31:52Z'
  guest:
    name: Anders Nguyen
    country: 'NO'
    stay:
      room: '0141'
      nights: 12
  request: Crème brûlée for a birthday supper
  goodwill_eur: 31.85
  duty_manager: Kenji Achterberg
  handover: Halted until the budget is released
- id: G1822
  received: '2024-05-13T00:54:57Z'
  guest:
    name: Anjali García
    country: JP
    stay:
      room: 0178
      nights: 2
  request: Invoice needs the company's VAT number
  goodwill_eur: 5.65
  duty_manager: Kenji Achterberg
  handover: Put right and checked twice
- id: G1830
  received: '2024-05-13T17:40:22Z'
  guest:
    name: Amara Çelik
    country: JP
    stay:
      room: 0288
      nights: 10
  request: Fresh sheets after a spill
  goodwill_eur: 11.73
  duty_manager: Imogen Ibáñez
  handover: In the queue behind 9 others
- id: G1836
  received: '2024-05-13T21:31:38Z'
  guest:
    name: Kwame Quintero
    country: 'NO'
    stay:
      room: 0178
      nights: 11
  request: Shuttle to the ferry
  goodwill_eur: 48.29
  duty_manager: Marek Müller
  handover: Agnieszka Tanaka is on it right now
- id: G1838
  received: '2024-05-14T09:21:02Z'
  guest:
    name: Tomás Underhill
    country: CA
    stay:
      room: 0487
      nights: 9
  request: Hire car for 5 days
  goodwill_eur: 53.09
  duty_manager: Björn Abara
  handover: Only the automatic receipt has gone out
  loyalty:
    tier: silver
    points: 5095
- id: G1839
  received: '2024-05-15T06:18:19Z'
  guest:
    name: Søren Müller
    country: JP
    stay:
      room: 0178
      nights: 2
  request: Bed not made by 15:00
  goodwill_eur: 59.14
  duty_manager: Kenji Achterberg
  handover: Cannot go on until Agnieszka Almeida answers
- id: G1846
  received: '2024-05-16T03:06:18Z'
  guest:
    name: Thandi Kovács
    country: 'NO'
    stay:
      room: 0393
      nights: 3
  request: Split the folio over 2 cards
  goodwill_eur: 59.26
  duty_manager: Marek Müller
  handover: Second of 5 steps in hand
- id: G1851
  received: '2024-05-16T17:00:23Z'
  guest:
    name: Malik Halloran
    country: 'NO'
    stay:
      room: 0295
      nights: 4
  request: Gluten-free breakfast tray
  goodwill_eur: 13.1
  duty_manager: Marek Müller
  handover: Signed off after 7 days
  loyalty:
    tier: gold
    points: 17582
- id: G1858
  received: '2024-05-16T20:08:22Z'
  guest:
    name: Imogen Ibáñez
    country: 'NO'
    stay:
      room: '0203'
      nights: 10
  request: Taxi to the airport at 08:30
  goodwill_eur: 58.56
  duty_manager: Björn Abara
  handover: Cannot go on until Farah O'Rourke answers
- id: G1867
  received: '2024-05-17T18:20:51Z'
  guest:
    name: Nadia Castellano
    country: 'NO'
    stay:
      room: '0177'
      nights: 3
  request: Deposit charged twice
  goodwill_eur: 47.64
  duty_manager: Aiko Quintero
  handover: Nobody has picked this up yet
- id: G1873
  received: '2024-05-18T00:06:38Z'
  guest:
    name: Leila Eriksen
    country: DE
    stay:
      room: 0458
      nights: 7
  request: Table for 4 on the terrace
  goodwill_eur: 9.87
  duty_manager: Imogen Ibáñez
  handover: Put right and checked twice
  loyalty:
    tier: silver
    points: 9824
- id: G1880
  received: '2024-05-19T00:50:53Z'
  guest:
    name: Giulia Jankowski
    country: PT
    stay:
      room: '0422'
      nights: 9
  request: 2 more towels and a firm pillow
  goodwill_eur: 19.2
  duty_manager: Imogen Ibáñez
  handover: About half done, carrying on tomorrow
- id: G1883
  received: '2024-05-20T00:56:44Z'
  guest:
    name: Adaeze Çelik
    country: PT
    stay:
      room: 0192
      nights: 12
  request: Taxi to the airport at 06:30
  goodwill_eur: 42.06
  duty_manager: Imogen Ibáñez
  handover: Work began at 10:39 and is going well
- id: G1890
  received: '2024-05-20T22:36:35Z'
  guest:
    name: Camille Novak
    country: JP
    stay:
      room: '0225'
      nights: 3
  request: Fresh sheets after a spill
  goodwill_eur: 13.65
  duty_manager: Kenji Achterberg
  handover: Stuck without a signature from finance
