<?xml version="1.0" encoding="UTF-8"?>
<robot name="pomona">
  <link name="base_link">
    <inertial><mass value="467.148"/><inertia ixx="34.3" iyy="71.7" izz="72.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.188 0.672 0.656"/></geometry></collision>
  </link>
  <link name="reach_boom">
    <inertial><mass value="5.504"/><inertia ixx="0.0446" iyy="0.0254" izz="0.0315" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.116 0.235 0.205"/></geometry></collision>
  </link>
  <link name="suction_cup">
    <collision><geometry><box size="0.253 0.261 0.081"/></geometry></collision>
  </link>
  <link name="depth_gimbal">
    <inertial><mass value="2.634"/><inertia ixx="0.00553" iyy="0.00622" izz="0.00433" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.107 0.091 0.13"/></geometry></collision>
  </link>
  <link name="depth_sensor">
    <collision><geometry><box size="0.214 0.225 0.172"/></geometry></collision>
  </link>
  <link name="bin_lift">
    <inertial><mass value="13.798"/><inertia ixx="0.0857" iyy="0.118" izz="0.154" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.284 0.23 0.147"/></geometry></collision>
  </link>
  <link name="bin_lid">
    <collision><geometry><box size="0.3 0.25 0.121"/></geometry></collision>
  </link>
  <link name="rear_axle">
    <inertial><mass value="12.442"/><inertia ixx="0.0665" iyy="0.0694" izz="0.0665" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.183 0.175 0.183"/></geometry></collision>
  </link>
  <link name="rear_wheel">
    <collision><geometry><box size="0.149 0.218 0.185"/></geometry></collision>
  </link>
  <link name="camera_mast">
    <collision><geometry><box size="0.268 0.083 0.153"/></geometry></collision>
  </link>
  <link name="ripeness_camera">
    <collision><geometry><box size="0.157 0.297 0.115"/></geometry></collision>
  </link>
  <link name="steer_knuckle">
    <collision><geometry><box size="0.158 0.246 0.267"/></geometry></collision>
  </link>
  <link name="front_wheel">
    <inertial><mass value="8.021"/><inertia ixx="0.0246" iyy="0.0597" izz="0.0439" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.243 0.081 0.174"/></geometry></collision>
  </link>
  <link name="snip_arm">
    <collision><geometry><box size="0.207 0.125 0.248"/></geometry></collision>
  </link>
  <link name="stem_shears">
    <inertial><mass value="3.275"/><inertia ixx="0.0201" iyy="0.0105" izz="0.0239" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.162 0.248 0.11"/></geometry></collision>
  </link>
  <link name="crate_shelf">
    <collision><geometry><box size="0.296 0.124 0.29"/></geometry></collision>
  </link>
  <link name="crate_latch">
    <collision><geometry><box size="0.093 0.273 0.139"/></geometry></collision>
  </link>
  <link name="reach_boom_2">
    <collision><geometry><box size="0.199 0.153 0.204"/></geometry></collision>
  </link>
  <link name="suction_cup_2">
    <inertial><mass value="17.403"/><inertia ixx="0.235" iyy="0.24" izz="0.237" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.289 0.283 0.286"/></geometry></collision>
  </link>
  <link name="crate_shelf_2">
    <inertial><mass value="9.971"/><inertia ixx="0.0437" iyy="0.0892" izz="0.103" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.299 0.186 0.134"/></geometry></collision>
  </link>
  <link name="crate_latch_2">
    <inertial><mass value="3.496"/><inertia ixx="0.0135" iyy="0.0069" izz="0.0107" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.084 0.172 0.129"/></geometry></collision>
  </link>
  <!-- 48 V servo with brake -->
  <joint name="reach_boom_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom"/>
    <origin xyz="-0.182 -0.06 -0.027"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.269" effort="364" velocity="0.57"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="suction_cup_joint" type="revolute">
    <parent link="reach_boom"/>
    <child link="suction_cup"/>
    <origin xyz="-0.537 -0.16 -0.286"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.29" upper="1.49" effort="56" velocity="2.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="depth_gimbal_joint" type="revolute">
    <parent link="base_link"/>
    <child link="depth_gimbal"/>
    <origin xyz="0 -0.531 -0.568"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.71" upper="1.04" effort="80" velocity="3.8"/>
  </joint>
  <!-- 7 M3 bolts -->
  <joint name="depth_sensor_joint" type="fixed">
    <parent link="depth_gimbal"/>
    <child link="depth_sensor"/>
    <origin xyz="-0.452 -0.313 0.551"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="bin_lift_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="bin_lift"/>
    <origin xyz="-0.007 0.427 0.158"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.130" effort="426" velocity="0.54"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="bin_lid_joint" type="revolute">
    <parent link="bin_lift"/>
    <child link="bin_lid"/>
    <origin xyz="-0.398 0.288 -0.18"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.64" upper="1.45" effort="106" velocity="2.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="rear_axle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="rear_axle"/>
    <origin xyz="-0.592 -0.302 -0.02"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.89" upper="0.35" effort="27" velocity="1.6"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="rear_wheel_joint" type="continuous">
    <parent link="rear_axle"/>
    <child link="rear_wheel"/>
    <origin xyz="0.086 0.238 0.031"/>
    <axis xyz="0 0 1"/>
    <limit effort="23" velocity="18.3"/>
  </joint>
  <!-- Brushless, 94:1 gearing -->
  <joint name="camera_mast_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="camera_mast"/>
    <origin xyz="-0.558 -0.402 0.23"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.296" effort="743" velocity="0.14"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="ripeness_camera_joint" type="revolute">
    <parent link="camera_mast"/>
    <child link="ripeness_camera"/>
    <origin xyz="-0.385 -0.536 -0.094"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.92" upper="2.30" effort="171" velocity="2.2"/>
  </joint>
  <!-- Oil at 155 bar -->
  <joint name="steer_knuckle_joint" type="revolute">
    <parent link="base_link"/>
    <child link="steer_knuckle"/>
    <origin xyz="0.44 -0.137 -0.069"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.34" upper="1.33" effort="70" velocity="1.3"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="front_wheel_joint" type="continuous">
    <parent link="steer_knuckle"/>
    <child link="front_wheel"/>
    <origin xyz="-0.401 -0.349 0.314"/>
    <axis xyz="0 -1 0"/>
    <limit effort="39" velocity="14.3"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="snip_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="snip_arm"/>
    <origin xyz="-0.277 0.166 -0.182"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.65" upper="1.44" effort="12" velocity="3.4"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="stem_shears_joint" type="revolute">
    <parent link="snip_arm"/>
    <child link="stem_shears"/>
    <origin xyz="0.278 0.165 0.212"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.67" upper="2.65" effort="49" velocity="2.3"/>
  </joint>
  <!-- Stepper, 2.0 A a phase -->
  <joint name="crate_shelf_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf"/>
    <origin xyz="-0.417 -0.587 0.047"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.110" effort="759" velocity="0.07"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="crate_latch_joint" type="revolute">
    <parent link="crate_shelf"/>
    <child link="crate_latch"/>
    <origin xyz="0.272 0.219 -0.206"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.52" upper="2.25" effort="41" velocity="0.9"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="reach_boom_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reach_boom_2"/>
    <origin xyz="-0.098 0.249 -0.304"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.042" effort="725" velocity="0.54"/>
  </joint>
  <!-- Brushless, 82:1 gearing -->
  <joint name="suction_cup_2_joint" type="revolute">
    <parent link="reach_boom_2"/>
    <child link="suction_cup_2"/>
    <origin xyz="-0.133 0.161 0.003"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.39" upper="2.19" effort="170" velocity="3.6"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="crate_shelf_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="crate_shelf_2"/>
    <origin xyz="-0.229 -0.112 -0.401"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.164" effort="807" velocity="0.39"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="crate_latch_2_joint" type="revolute">
    <parent link="crate_shelf_2"/>
    <child link="crate_latch_2"/>
    <origin xyz="0.499 0.09 -0.376"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.89" upper="1.45" effort="72" velocity="1.8"/>
  </joint>
</robot>
