<?xml version="1.0" encoding="UTF-8"?>
<collection xmlns="http://www.loc.gov/MARC21/slim">
  <record>
    <leader>00714nam a2200205 i 4500</leader>
    <controlfield tag="001">sk0041872</controlfield>
    <controlfield tag="008">190312s2018    enka     b    001 0 eng d</controlfield>
    <datafield tag="020" ind1=" " ind2=" "><subfield code="a">9781900000413</subfield></datafield>
    <datafield tag="082" ind1="0" ind2="4"><subfield code="a">639.2</subfield></datafield>
    <datafield tag="100" ind1="1" ind2=" ">
      <subfield code="a">Thorne, Maud,</subfield>
      <subfield code="e">author.</subfield>
    </datafield>
    <datafield tag="245" ind1="1" ind2="4">
      <subfield code="a">The herring years :</subfield>
      <subfield code="b">a harbour and its people /</subfield>
      <subfield code="c">Maud Thorne.</subfield>
    </datafield>
    <datafield tag="264" ind1=" " ind2="1">
      <subfield code="a">Selkhaven :</subfield>
      <subfield code="b">Quay Press,</subfield>
      <subfield code="c">2018.</subfield>
    </datafield>
    <datafield tag="300" ind1=" " ind2=" "><subfield code="a">284 pages</subfield></datafield>
    <datafield tag="650" ind1=" " ind2="0">
      <subfield code="a">Herring fisheries</subfield>
      <subfield code="x">History.</subfield>
    </datafield>
  </record>
  <!-- A gift, not yet on the shelf. -->
  <record>
    <leader>00652nam a2200193 i 4500</leader>
    <controlfield tag="001">sk0041905</controlfield>
    <controlfield tag="008">210907s1996    fr            000 1 fre d</controlfield>
    <datafield tag="041" ind1="0" ind2=" "><subfield code="a">fre</subfield></datafield>
    <datafield tag="100" ind1="1" ind2=" "><subfield code="a">Aubrac, Léonie.</subfield></datafield>
    <datafield tag="245" ind1="1" ind2="0"><subfield code="a">Marées d'hiver.</subfield></datafield>
    <datafield tag="250" ind1=" " ind2=" "><subfield code="a">2e édition.</subfield></datafield>
    <datafield tag="500" ind1=" " ind2=" "><subfield code="a">Signed by the author; lacks the map.</subfield></datafield>
    <datafield tag="655" ind1=" " ind2="7">
      <subfield code="a">Sea stories.</subfield>
      <subfield code="2">lcgft</subfield>
    </datafield>
    <datafield tag="852" ind1=" " ind2=" "><subfield code="h">F AUB</subfield></datafield>
  </record>
</collection>
