<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="555.046"/><inertia ixx="37" iyy="39.3" izz="56.3" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.796 0.764 0.464"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <collision><geometry><box size="0.208 0.269 0.273"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <inertial><mass value="7.612"/><inertia ixx="0.0506" iyy="0.0181" izz="0.052" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.124 0.258 0.115"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <inertial><mass value="2.225"/><inertia ixx="0.00999" iyy="0.00487" izz="0.00869" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.098 0.193 0.129"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="20.768"/><inertia ixx="0.232" iyy="0.209" izz="0.13" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.176 0.21 0.3"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <inertial><mass value="1.742"/><inertia ixx="0.00433" iyy="0.00616" izz="0.00387" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.14 0.084 0.151"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <inertial><mass value="4.464"/><inertia ixx="0.0134" iyy="0.0318" izz="0.0387" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.277 0.165 0.094"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <inertial><mass value="8.266"/><inertia ixx="0.0478" iyy="0.0549" izz="0.0247" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.152 0.113 0.238"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.132 0.173 0.165"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="9.545"/><inertia ixx="0.0408" iyy="0.0505" izz="0.0362" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.17 0.129 0.186"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.2 0.156 0.202"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <inertial><mass value="16.519"/><inertia ixx="0.156" iyy="0.161" izz="0.167" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.25 0.243 0.233"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <inertial><mass value="6.635"/><inertia ixx="0.0274" iyy="0.0355" izz="0.0357" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.199 0.158 0.157"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <collision><geometry><box size="0.22 0.27 0.235"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.135 0.184 0.128"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <inertial><mass value="4.482"/><inertia ixx="0.049" iyy="0.0347" izz="0.0196" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.084 0.213 0.293"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <inertial><mass value="8.442"/><inertia ixx="0.0592" iyy="0.0437" izz="0.0408" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.134 0.2 0.21"/></geometry></collision>
  </link>
  <link name="snip_arm_2">
    <inertial><mass value="9.191"/><inertia ixx="0.0489" iyy="0.0462" izz="0.038" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.152 0.163 0.193"/></geometry></collision>
  </link>
  <link name="stem_shears_2">
    <collision><geometry><box size="0.125 0.247 0.18"/></geometry></collision>
  </link>
  <!-- Windings run hot above 8 A -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.083 0.425 0.478"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.297" effort="416" velocity="0.39"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="0.407 -0.441 0.368"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.36" upper="1.43" effort="49" velocity="3.3"/>
  </joint>
  <!-- Brushless, 148:1 gearing -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="-0.085 -0.516 -0.562"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.50" upper="1.07" effort="128" velocity="3.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="0.063 0.139 0.412"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.65" upper="1.22" effort="15" velocity="0.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="0.345 0.161 -0.574"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.92" upper="1.12" effort="69" velocity="3.4"/>
  </joint>
  <!-- 4 M3 bolts -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="0.127 -0.209 -0.452"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="0.06 0.09 0.193"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.35" upper="2.23" effort="129" velocity="0.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.381 -0.532 0.057"/>
    <axis xyz="0 1 0"/>
    <limit effort="17" velocity="6.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.514 0.35 -0.323"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.048" effort="204" velocity="0.06"/>
  </joint>
  <!-- Stepper, 2.4 A a phase -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.136 0.162 0.142"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.70" upper="1.13" effort="37" velocity="2.1"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.369 -0.253 -0.254"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.189" effort="100" velocity="0.19"/>
  </joint>
  <!-- Oil at 167 bar -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.415 -0.401 -0.586"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.03" upper="2.62" effort="56" velocity="2.0"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.048 0.572 -0.197"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.057" effort="76" velocity="0.14"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="0.035 -0.233 -0.189"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.70" upper="1.26" effort="50" velocity="3.2"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="-0.1 0.519 -0.072"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.84" upper="0.60" effort="179" velocity="3.6"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="0.168 -0.009 -0.264"/>
    <axis xyz="1 0 0"/>
    <limit effort="89" velocity="10.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="snip_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm_2"/>
    <origin xyz="0.448 0.084 0.555"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.83" upper="0.43" effort="80" velocity="1.9"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="stem_shears_2_joint" type="revolute">
    <parent link="snip_arm_2"/>
    <child link="stem_shears_2"/>
    <origin xyz="0.113 0.037 -0.237"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="1.58" effort="33" velocity="1.5"/>
  </joint>
</robot>
