<?xml version="1.0" encoding="UTF-8"?>
<VOTABLE version="1.4" xmlns="http://www.ivoa.net/xml/VOTable/v1.3">
  <!-- The stars and their measurements are invented. -->
  <RESOURCE name="survey" type="results">
    <INFO name="release" value="2024-03">Second reduction of the winter plates</INFO>
    <COOSYS ID="sky" system="ICRS" epoch="J2016.0"/>
    <TABLE name="stars" nrows="12">
      <DESCRIPTION>Stars brighter than magnitude 14 in one field</DESCRIPTION>
      <PARAM name="aperture" datatype="float" unit="m" value="0.61"/>
      <FIELD name="Star" datatype="char" arraysize="4" ucd="meta.id;meta.main"/>
      <FIELD name="RA" datatype="double" unit="deg" ucd="pos.eq.ra" ref="sky">
        <DESCRIPTION>Right ascension</DESCRIPTION>
      </FIELD>
      <FIELD name="Dec" datatype="double" unit="deg" ucd="pos.eq.dec" ref="sky"/>
      <FIELD name="Vmag" datatype="float" unit="mag">
        <DESCRIPTION>Visual magnitude, not corrected for extinction</DESCRIPTION>
        <VALUES><MAX value="14"/></VALUES>
      </FIELD>
      <FIELD name="SpType" datatype="char" arraysize="*"/>
      <FIELD name="Variable" datatype="boolean"/>
      <DATA>
        <TABLEDATA>
          <TR><TD>0101</TD><TD>83.41276</TD><TD>-5.20418</TD><TD>7.42</TD><TD>B9V</TD><TD>F</TD></TR>
          <TR><TD>0102</TD><TD>83.52981</TD><TD>-5.61937</TD><TD>9.180</TD><TD>A2V</TD><TD>F</TD></TR>
          <TR><TD>0107</TD><TD>83.60344</TD><TD>-4.98712</TD><TD>11.05</TD><TD>K0III</TD><TD>T</TD></TR>
          <TR><TD>0113</TD><TD>83.71859</TD><TD>-5.33265</TD><TD></TD><TD>M2V</TD><TD>T</TD></TR>
          <TR><TD>0118</TD><TD>83.77402</TD><TD>-5.87051</TD><TD>8.66</TD><TD>F5IV</TD><TD>F</TD></TR>
          <TR><TD>0124</TD><TD>83.85617</TD><TD>-4.75389</TD><TD>10.31</TD><TD>G8V</TD><TD>F</TD></TR>
          <TR><TD>0131</TD><TD>83.93078</TD><TD>-5.46823</TD><TD>12.74</TD><TD></TD><TD>T</TD></TR>
          <TR><TD>0136</TD><TD>84.01495</TD><TD>-5.09146</TD><TD>6.93</TD><TD>B3V</TD><TD>F</TD></TR>
          <TR><TD>0142</TD><TD>84.12733</TD><TD>-5.72574</TD><TD>9.87</TD><TD>A7III</TD><TD>F</TD></TR>
          <TR><TD>0149</TD><TD>84.20168</TD><TD>-4.86902</TD><TD>13.29</TD><TD>M4V</TD><TD>T</TD></TR>
          <TR><TD>0155</TD><TD>84.31526</TD><TD>-5.54837</TD><TD>10.58</TD><TD>G2V</TD><TD>F</TD></TR>
          <TR><TD>0163</TD><TD>84.44891</TD><TD>-5.15690</TD><TD>8.04</TD><TD>K3III</TD><TD>F</TD></TR>
        </TABLEDATA>
      </DATA>
    </TABLE>
  </RESOURCE>
</VOTABLE>
