<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="citadel" tilewidth="32" tileheight="32" tilecount="896" columns="32">
 <image source="citadel.png" width="1024" height="896" />
 <wangsets>
  <wangset name="girders" type="corner" tile="-1">
   <wangcolor name="girders" color="#080912" tile="670" probability="1" />
   <wangtile tileid="656" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="657" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="658" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="659" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="660" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="661" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="663" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="664" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="665" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="666" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="669" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="works" type="corner" tile="-1">
   <wangcolor name="works" color="#181a35" tile="685" probability="1" />
   <wangtile tileid="671" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="672" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="673" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="674" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="675" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="676" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="677" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="678" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="679" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="680" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="681" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="682" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="683" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="684" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="685" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="686" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="687" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="689" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="690" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deck" type="corner" tile="-1">
   <wangcolor name="deck" color="#2a3056" tile="705" probability="1" />
   <wangtile tileid="691" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="692" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="693" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="694" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="695" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="696" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="697" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="698" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="699" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="700" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="701" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="702" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="703" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="704" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="705" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="706" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="707" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="708" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="709" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="710" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="719" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="720" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="721" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="722" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="723" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="724" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="725" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="726" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="727" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="728" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="729" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="730" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="731" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="732" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="733" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="734" wangid="0,1,0,0,0,0,0,0" />
  </wangset>
  <wangset name="circuit" type="corner" tile="-1">
   <wangcolor name="circuit" color="#06272b" tile="749" probability="1" />
   <wangtile tileid="735" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="736" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="737" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="738" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="739" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="740" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="741" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="742" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="743" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="744" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="745" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="746" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="747" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="748" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="armour" type="corner" tile="-1">
   <wangcolor name="armour" color="#455179" tile="767" probability="1" />
   <wangtile tileid="753" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="754" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="755" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="756" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="757" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="758" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="760" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="761" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="762" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="763" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="764" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="765" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="766" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="768" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="769" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="770" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="773" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="774" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="775" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="776" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="777" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="778" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="779" wangid="0,1,0,0,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
