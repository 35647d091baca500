<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="meadow.png" width="128" height="80"/>
 <tile id="8" type="one_way"/>
 <tile id="9" type="hazard">
  <objectgroup>
   <object id="1" x="0" y="9" width="16" height="7"/>
  </objectgroup>
 </tile>
 <tile id="10" type="coin"/>
 <tile id="11" type="Exit"/>
 <tile id="12" type="Player"/>
 <tile id="13" type="Thistle"/>
 <tile id="14" type="Toadstool"/>
</tileset>
