<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="citadel" tilewidth="32" tileheight="32" tilecount="1440" columns="32">
 <image source="citadel.png" width="1024" height="1440" />
 <wangsets>
  <wangset name="girders" type="corner" tile="-1">
   <wangcolor name="girders" color="#0b0d16" tile="694" probability="1" />
   <wangtile tileid="680" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="681" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="682" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="683" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="684" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="685" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="686" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="687" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="688" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="689" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="690" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="691" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="692" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="693" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="694" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="works" type="corner" tile="-1">
   <wangcolor name="works" color="#181a35" tile="709" probability="1" />
   <wangtile tileid="695" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="696" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="697" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="698" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="699" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="700" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="701" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="702" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="703" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="704" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="705" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="706" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="707" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="708" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="710" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deck" type="corner" tile="-1">
   <wangcolor name="deck" color="#2a3056" tile="726" probability="1" />
   <wangtile tileid="712" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="713" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="714" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="715" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="716" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="717" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="719" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="720" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="721" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="722" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="723" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="724" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="725" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="726" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="circuit" type="corner" tile="-1">
   <wangcolor name="circuit" color="#06272b" tile="741" probability="1" />
   <wangtile tileid="727" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="728" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="729" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="730" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="731" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="732" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="733" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="734" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="735" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="736" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="737" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="738" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="739" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="740" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="741" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="742" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="743" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="armour" type="corner" tile="-1">
   <wangcolor name="armour" color="#455179" tile="758" probability="1" />
   <wangtile tileid="744" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="745" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="746" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="747" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="748" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="749" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="751" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="752" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="753" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="754" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="755" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="756" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="757" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="758" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lawn" type="corner" tile="-1">
   <wangcolor name="lawn" color="#355d28" tile="961" probability="1" />
   <wangtile tileid="947" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="948" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="949" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="950" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="951" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="952" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="953" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="954" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="955" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="956" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="957" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="958" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="959" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="960" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="961" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="962" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="963" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
